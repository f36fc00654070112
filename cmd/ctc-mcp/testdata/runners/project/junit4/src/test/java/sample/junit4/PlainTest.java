package sample.junit4;

import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import org.junit.Ignore;
import org.junit.Test;

public class PlainTest {
    // @TestCaseId("J4-PASS") expect passed
    @Test public void adds() { assertEquals(2, 1 + 1); }

    // @TestCaseId("J4-FAIL") expect failed
    @Test public void addsWrongly() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J4-ERROR") expect failed
    @Test public void throwsAnError() { throw new IllegalStateException("<broken> & \"quoted\""); }

    // @TestCaseId("J4-EXPECTED") expect passed
    @Test(expected = NumberFormatException.class) public void rejectsLetters() { Integer.parseInt("x"); }

    // @TestCaseId("J4-TIMEOUT") expect failed
    @Test(timeout = 50) public void takesTooLong() throws Exception { Thread.sleep(60_000); }

    // @TestCaseId("J4-ASSUME") expect skipped
    @Test public void assumesTooMuch() { assumeTrue(Boolean.getBoolean("unset")); }

    // @TestCaseId("J4-IGNORE") expect disabled
    @Ignore("not yet") @Test public void isIgnored() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J4-EMPTY") expect placeholder
    @Test public void isEmpty() {}

    // @TestCaseId("J4-NO-ANNOTATION") expect missing
    public void testWithoutAnnotation() { assertEquals(3, 1 + 1); }

    // @TestCaseId("J4-DOLLAR") expect passed
    @Test public void costs$5() { assertEquals(5, 2 + 3); }

    // @TestCaseId("J4-LOWER-CASE") expect passed
    @Test public void logsin() { assertEquals(2, 1 + 1); }

    // @TestCaseId("J4-UPPER-CASE") expect failed
    @Test public void logsIn() { assertEquals(3, 1 + 1); }

    @Test public void failsWithNoMarker() { assertEquals(3, 1 + 1); }
}
