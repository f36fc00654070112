package app.old;

import junit.framework.TestCase;

public class OldTest extends TestCase {
    public void testdrafts() {
        assertTrue(true);
    }
}
