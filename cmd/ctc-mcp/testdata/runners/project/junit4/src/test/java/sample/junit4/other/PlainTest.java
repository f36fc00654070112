package sample.junit4.other;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

/** The class and its test have namesakes in the package above. */
public class PlainTest {
    // @TestCaseId("J4-NAMESAKE") expect failed
    @Test public void adds() { assertEquals(3, 1 + 1); }
}
