package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowsTest {
    // @TestCaseId("J5-ROWS-PASS") expect passed
    @ParameterizedTest(name = "{0} is positive")
    @ValueSource(ints = {1, 2})
    void isPositive(int number) { assertTrue(number > 0); }

    // @TestCaseId("J5-ROWS-ONE-FAILS") expect failed
    @ParameterizedTest(name = "{0} is below {1}")
    @CsvSource({"1, 2", "4, 3"})
    void rises(int a, int b) { assertTrue(a < b); }

    // @TestCaseId("J5-ROWS-DEFAULT-NAME") expect passed
    @ParameterizedTest
    @ValueSource(strings = {"a", "b c"})
    void isFilled(String text) { assertTrue(!text.isEmpty()); }
}
