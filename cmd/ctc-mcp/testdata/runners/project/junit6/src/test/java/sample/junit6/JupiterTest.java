package sample.junit6;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JupiterTest {
    // @TestCaseId("J6-PASS") expect passed
    @Test void adds() { assertEquals(2, 1 + 1); }

    // @TestCaseId("J6-DISPLAY-FAIL") expect failed
    @DisplayName("Adds, but wrongly")
    @Test void addsWrongly() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J6-ROWS-PASS") expect passed
    @ParameterizedTest(name = "{0} is short")
    @ValueSource(strings = {"a", "b\tc"})
    void isShort(String text) { assertTrue(text.length() < 5); }

    // @TestCaseId("J6-ROWS-ONE-FAILS") expect failed
    @ParameterizedTest
    @ValueSource(strings = {"a", ""})
    void isFilled(String text) { assertTrue(!text.isEmpty()); }

    @Nested
    @ParameterizedClass
    @ValueSource(ints = {1, 2})
    class EachNumber {
        @Parameter int number;

        // @TestCaseId("J6-CLASS-ROWS-PASS") expect passed
        @Test void isPositive() { assertTrue(number > 0); }

        // @TestCaseId("J6-CLASS-ROWS-ONE-FAILS") expect failed
        @Test void isEven() { assertTrue(number % 2 == 0); }
    }
}
