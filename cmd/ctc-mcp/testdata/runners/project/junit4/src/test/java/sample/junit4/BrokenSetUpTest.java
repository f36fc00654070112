package sample.junit4;

import static org.junit.Assert.assertEquals;

import org.junit.BeforeClass;
import org.junit.Test;

public class BrokenSetUpTest {
    @BeforeClass public static void connect() { throw new IllegalStateException("no database"); }

    // @TestCaseId("J4-BEFORE-CLASS") expect failed
    @Test public void reads() { assertEquals(2, 1 + 1); }
}
