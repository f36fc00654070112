package sample.junit4;

import static org.junit.Assert.assertTrue;

import org.junit.Test;

public abstract class StoreContract {
    abstract int capacity();

    // @TestCaseId("J4-INHERITED-PASS") expect passed
    @Test public void holdsOne() { assertTrue(capacity() >= 1); }

    // @TestCaseId("J4-INHERITED-ONE-FAILS") expect failed
    @Test public void holdsTen() { assertTrue(capacity() >= 10); }
}
