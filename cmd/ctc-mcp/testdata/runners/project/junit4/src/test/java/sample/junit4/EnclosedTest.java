package sample.junit4;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.junit.experimental.runners.Enclosed;
import org.junit.runner.RunWith;

@RunWith(Enclosed.class)
public class EnclosedTest {
    public static class SignedIn {
        // @TestCaseId("J4-ENCLOSED-PASS") expect passed
        @Test public void greets() { assertEquals(2, 1 + 1); }
    }

    public static class SignedOut {
        // @TestCaseId("J4-ENCLOSED-FAIL") expect failed
        @Test public void greets() { assertEquals(3, 1 + 1); }
    }
}
