package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(ints = {1, 2})
class ClassRowsTest {
    @Parameter int number;

    // @TestCaseId("J5-CLASS-ROWS-PASS") expect passed
    @Test void isPositive() { assertTrue(number > 0); }

    // It fails and then passes under one name, which is no retry.
    // @TestCaseId("J5-CLASS-ROWS-ONE-FAILS") expect failed
    @Test void isEven() { assertTrue(number % 2 == 0); }
}
