package sample.junit4;

import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import org.junit.BeforeClass;
import org.junit.Test;

public class AssumingSetUpTest {
    @BeforeClass public static void needsDevice() { assumeTrue(Boolean.getBoolean("unset")); }

    // @TestCaseId("J4-ASSUME-CLASS") expect skipped
    @Test public void reads() { assertEquals(2, 1 + 1); }
}
