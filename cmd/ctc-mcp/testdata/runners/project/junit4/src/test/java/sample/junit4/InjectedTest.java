package sample.junit4;

import static org.junit.Assert.assertTrue;

import com.google.testing.junit.testparameterinjector.TestParameter;
import com.google.testing.junit.testparameterinjector.TestParameterInjector;
import com.google.testing.junit.testparameterinjector.TestParameters;
import org.junit.Test;
import org.junit.runner.RunWith;

@RunWith(TestParameterInjector.class)
public class InjectedTest {
    // @TestCaseId("TPI-PASS") expect passed
    @Test public void counts(@TestParameter({"1", "2"}) int number) { assertTrue(number > 0); }

    // @TestCaseId("TPI-ONE-FAILS") expect failed
    @Test public void countsWhenOn(@TestParameter boolean on) { assertTrue(on); }

    // @TestCaseId("TPI-NAMED") expect failed
    @Test
    @TestParameters(value = "{age: 17}", customName = "a minor")
    @TestParameters("{age: 22}")
    public void isAdult(int age) { assertTrue(age >= 18); }
}
