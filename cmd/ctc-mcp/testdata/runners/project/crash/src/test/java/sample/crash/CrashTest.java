package sample.crash;

import static org.junit.Assert.assertEquals;

import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class CrashTest {
    // @TestCaseId("CRASH-BEFORE") expect passed
    @Test public void first() { assertEquals(2, 1 + 1); }

    // @TestCaseId("CRASH-DURING") expect skipped
    @Test public void second() throws InterruptedException {
        Thread.sleep(1000); // lets the first result reach the runner
        Runtime.getRuntime().halt(3);
    }

    // @TestCaseId("CRASH-AFTER") expect not-run
    @Test public void third() { assertEquals(2, 1 + 1); }
}
