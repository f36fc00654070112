package sample.junit4;

import static org.junit.Assert.assertEquals;

import org.junit.AfterClass;
import org.junit.Test;

public class BrokenTearDownTest {
    @AfterClass public static void disconnect() { throw new IllegalStateException("still open"); }

    // @TestCaseId("J4-AFTER-CLASS") expect failed
    @Test public void reads() { assertEquals(2, 1 + 1); }
}
