package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gradle gives the rows of both tests the same names. Only the failure's stack trace names a method. */
class UnnamedRowsTest {
    // @TestCaseId("J5-UNNAMED-PASS") expect passed, gradle: ambiguous
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void isPositive(int number) { assertTrue(number > 0); }

    // @TestCaseId("J5-UNNAMED-FAIL") expect failed
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void isOdd(int number) { assertTrue(number % 2 == 1); }
}
