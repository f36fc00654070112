package sample.testng;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertTrue;

import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class PlainTest {
    @DataProvider Object[][] rows() { return new Object[][] {{1}, {2}}; }

    // @TestCaseId("NG-PASS") expect passed
    @Test public void adds() { assertEquals(1 + 1, 2); }

    // @TestCaseId("NG-FAIL") expect failed
    @Test public void addsWrongly() { assertEquals(1 + 1, 3); }

    // @TestCaseId("NG-DISABLED") expect disabled
    @Test(enabled = false) public void isDisabled() { assertEquals(1 + 1, 3); }

    // Its first row fails and its second passes, which is no retry.
    // @TestCaseId("NG-ROWS-ONE-FAILS") expect failed
    @Test(dataProvider = "rows") public void isEven(int number) { assertTrue(number % 2 == 0); }
}
