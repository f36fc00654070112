package sample.junit4;

import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class RowsTest {
    @Parameterized.Parameter public String text;

    @Parameterized.Parameters(name = "{index}: {0}")
    public static Object[] rows() { return new Object[] {"a [b] (c)", "1.5", ""}; }

    // @TestCaseId("J4-ROWS-PASS") expect passed
    @Test public void fits() { assertTrue(text.length() < 10); }

    // @TestCaseId("J4-ROWS-ONE-FAILS") expect failed
    @Test public void fitsAndIsFilled() { assertTrue(!text.isEmpty()); }

    // @TestCaseId("J4-ROWS-ONE-SKIPS") expect passed
    @Test public void skipsTheEmpty() { assumeTrue(!text.isEmpty()); }
}
