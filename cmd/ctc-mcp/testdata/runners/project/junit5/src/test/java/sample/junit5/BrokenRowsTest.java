package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BrokenRowsTest {
    static List<Integer> rows() { throw new IllegalStateException("no rows"); }

    // @TestCaseId("J5-ROWS-BROKEN") expect failed
    @ParameterizedTest
    @MethodSource("rows")
    void isPositive(int number) { assertTrue(number > 0); }
}
