package sample.junit4;

import junit.framework.TestCase;

public class OldStyleTest extends TestCase {
    // @TestCaseId("J3-PASS") expect passed
    public void testAdds() { assertEquals(2, 1 + 1); }

    // @TestCaseId("J3-FAIL") expect failed
    public void testAddsWrongly() { assertEquals(3, 1 + 1); }
}
