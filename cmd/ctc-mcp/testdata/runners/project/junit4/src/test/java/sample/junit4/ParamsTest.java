package sample.junit4;

import static org.junit.Assert.assertTrue;

import junitparams.JUnitParamsRunner;
import junitparams.Parameters;
import org.junit.Test;
import org.junit.runner.RunWith;

@RunWith(JUnitParamsRunner.class)
public class ParamsTest {
    // @TestCaseId("PARAMS-PASS") expect passed
    @Test @Parameters({"1, 2", "3, 4"}) public void rises(int a, int b) { assertTrue(a < b); }

    // @TestCaseId("PARAMS-ONE-FAILS") expect failed
    @Test @Parameters({"1, 2", "4, 3"}) public void risesAgain(int a, int b) { assertTrue(a < b); }
}
