package sample.junit5;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

interface SizeContract {
    int size();

    // @TestCaseId("J5-INTERFACE") expect failed
    @Test default void startsEmpty() { assertEquals(0, size()); }
}
