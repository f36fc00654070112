package sample.junit4;

import static org.junit.Assert.assertNotNull;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class BrokenRowsTest {
    @Parameterized.Parameter public String text;

    @Parameterized.Parameters
    public static Object[] rows() { throw new IllegalStateException("no rows"); }

    // @TestCaseId("J4-ROWS-BROKEN") expect failed, select: not-run
    @Test public void isFilled() { assertNotNull(text); }
}
