package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class FactoryTest {
    // @TestCaseId("J5-DYNAMIC-ONE-FAILS") expect failed
    @TestFactory
    List<DynamicNode> sums() {
        return List.of(
            dynamicTest("one and one", () -> assertEquals(2, 1 + 1)),
            dynamicContainer("larger", List.of(dynamicTest("two and two", () -> assertEquals(5, 2 + 2)))));
    }

    // @TestCaseId("J5-BESIDE-DYNAMIC") expect passed
    @Test void adds() { assertEquals(2, 1 + 1); }
}
