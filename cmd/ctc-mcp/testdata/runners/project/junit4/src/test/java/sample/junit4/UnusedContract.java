package sample.junit4;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public abstract class UnusedContract {
    // @TestCaseId("J4-NO-SUBCLASS") expect disabled
    @Test public void reads() { assertEquals(2, 1 + 1); }
}
