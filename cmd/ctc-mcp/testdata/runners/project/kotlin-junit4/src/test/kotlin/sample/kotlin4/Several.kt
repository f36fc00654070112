package sample.kotlin4

import com.google.testing.junit.testparameterinjector.TestParameter
import com.google.testing.junit.testparameterinjector.TestParameterInjector
import kotlin.test.Ignore
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import org.junit.runner.RunWith

class KotlinTest {
    // @TestCaseId("KT4-PASS") expect passed
    @Test fun adds() = assertEquals(2, 1 + 1)

    // @TestCaseId("KT4-FAIL") expect failed
    @Test fun addsWrongly() = assertEquals(3, 1 + 1)

    // @TestCaseId("KT4-IGNORE") expect disabled
    @Ignore @Test fun isIgnored() = assertEquals(3, 1 + 1)
}

enum class Theme { LIGHT, DARK }

@RunWith(TestParameterInjector::class)
class ThemedTest(@param:TestParameter private val theme: Theme) {
    // @TestCaseId("TPI-CLASS-PASS") expect passed
    @Test fun `has a name`() = assertTrue(theme.name.isNotEmpty())

    // @TestCaseId("TPI-CLASS-ONE-FAILS") expect failed
    @Test fun `has a name of four letters`() = assertEquals(4, theme.name.length)
}
