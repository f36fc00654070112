package sample.cucumber;

import io.cucumber.java.en.Then;

public class Steps {
    @Then("{int} and {int} make {int}")
    public void make(int a, int b, int sum) {
        if (a + b != sum) {
            throw new AssertionError(a + " and " + b + " make " + (a + b));
        }
    }
}
