package sample.junit6;

import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class VintageTest {
    @Parameterized.Parameter public int number;

    @Parameterized.Parameters
    public static Object[] rows() { return new Object[] {1, 2}; }

    // @TestCaseId("VINTAGE-PASS") expect passed
    @Test public void isPositive() { assertTrue(number > 0); }

    // @TestCaseId("VINTAGE-ONE-FAILS") expect failed
    @Test public void isPositiveAndOdd() { assertTrue(number % 2 == 1); }
}
