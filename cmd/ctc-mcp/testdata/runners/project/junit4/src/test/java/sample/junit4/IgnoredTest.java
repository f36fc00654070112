package sample.junit4;

import static org.junit.Assert.assertEquals;

import org.junit.Ignore;
import org.junit.Test;

@Ignore
public class IgnoredTest {
    // @TestCaseId("J4-IGNORE-CLASS") expect disabled
    @Test public void reads() { assertEquals(3, 1 + 1); }
}
