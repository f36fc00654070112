package sample.junit4;

import static org.junit.Assert.assertTrue;

import org.junit.experimental.theories.DataPoints;
import org.junit.experimental.theories.Theories;
import org.junit.experimental.theories.Theory;
import org.junit.runner.RunWith;

@RunWith(Theories.class)
public class TheoryTest {
    @DataPoints public static int[] numbers = {1, 2};

    // @TestCaseId("J4-THEORY-PASS") expect passed
    @Theory public void isPositive(int number) { assertTrue(number > 0); }

    // @TestCaseId("J4-THEORY-FAIL") expect failed
    @Theory public void isOdd(int number) { assertTrue(number % 2 == 1); }
}
