<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="Sums" tests="3" skipped="0" failures="2" errors="0" timestamp="2026-12-30T03:42:35.143Z" time="0.436">
  <properties/>
  <testcase name="Sums - CUKE-1 Two numbers are added" classname="feature_classpath_sample/cucumber/sums.feature" time="0.163"/>
  <testcase name="Sums - A wrong sum (CUKE-10)" classname="feature_classpath_sample/cucumber/sums.feature" time="0.06">
    <failure message="java.lang.AssertionError: 1 and 1 make 2" type="java.lang.AssertionError">java.lang.AssertionError: 1 and 1 make 2
	at sample.cucumber.Steps.make(Steps.java:9)
	at ✽.1 and 1 make 3(classpath:sample/cucumber/sums.feature:9)
</failure>
  </testcase>
  <testcase name="Sums - CUKE_3 A step is not defined" classname="feature_classpath_sample/cucumber/sums.feature" time="0.167">
    <failure message="io.cucumber.junit.platform.engine.UndefinedStepException: The step 'nobody wrote this step' is undefined.&#10;You can implement this step using the snippet(s) below:&#10;&#10;@Then(&quot;nobody wrote this step&quot;)&#10;public void nobody_wrote_this_step() {&#10;    // Write code here that turns the phrase above into concrete actions&#10;    throw new io.cucumber.java.PendingException();&#10;}&#10;" type="io.cucumber.junit.platform.engine.UndefinedStepException">io.cucumber.junit.platform.engine.UndefinedStepException: The step 'nobody wrote this step' is undefined.
You can implement this step using the snippet(s) below:

@Then(&quot;nobody wrote this step&quot;)
public void nobody_wrote_this_step() {
    // Write code here that turns the phrase above into concrete actions
    throw new io.cucumber.java.PendingException();
}

	at ✽.nobody wrote this step(classpath:sample/cucumber/sums.feature:22)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
