<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.cucumber.FeaturesTest" time="1.555" tests="8" errors="1" skipped="1" failures="2" flakes="0">
  <properties/>
  <testcase name="Sums - CUKE-1 Two numbers are added" classname="FeaturesTest" time="0.388"/>
  <testcase name="Sums - A wrong sum (CUKE-10)" classname="FeaturesTest" time="0.112">
    <failure message="1 and 1 make 2" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: 1 and 1 make 2
	at sample.cucumber.Steps.make(Steps.java:9)
	at ✽.1 and 1 make 3(classpath:sample/cucumber/sums.feature:9)
]]></failure>
  </testcase>
  <testcase name="Sums - CUKE-2 One of the examples is wrong - Examples - Example #1.1" classname="FeaturesTest" time="0.04">
    <failure message="1 and 1 make 2" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: 1 and 1 make 2
	at sample.cucumber.Steps.make(Steps.java:9)
	at ✽.1 and 1 make 3(classpath:sample/cucumber/sums.feature:13)
]]></failure>
  </testcase>
  <testcase name="Sums - CUKE-2 One of the examples is wrong - Examples - Example #1.2" classname="FeaturesTest" time="0.031"/>
  <testcase name="Sums - CUKE_3 A step is not defined" classname="FeaturesTest" time="0.255">
    <error message="The step &apos;nobody wrote this step&apos; is undefined.&#10;You can implement this step using the snippet(s) below:&#10;&#10;@Then(&quot;nobody wrote this step&quot;)&#10;public void nobody_wrote_this_step() {&#10;    // Write code here that turns the phrase above into concrete actions&#10;    throw new io.cucumber.java.PendingException();&#10;}&#10;" type="io.cucumber.junit.platform.engine.UndefinedStepException"><![CDATA[io.cucumber.junit.platform.engine.UndefinedStepException: 
The step 'nobody wrote this step' is undefined.
You can implement this step using the snippet(s) below:

@Then("nobody wrote this step")
public void nobody_wrote_this_step() {
    // Write code here that turns the phrase above into concrete actions
    throw new io.cucumber.java.PendingException();
}

	at ✽.nobody wrote this step(classpath:sample/cucumber/sums.feature:22)
]]></error>
  </testcase>
  <testcase name="Sums - Order does not matter - CUKE-4, CUKE-5: one scenario for two cases" classname="FeaturesTest" time="0.012"/>
  <testcase name="Sums - The rest - CUKE-6 Left out by its tag" classname="FeaturesTest" time="0.0">
    <skipped message="&apos;cucumber.filter.tags=not ( @later )&apos; did not match this scenario"/>
  </testcase>
  <testcase name="Sums - The rest - A scenario with no id" classname="FeaturesTest" time="0.018"/>
</testsuite>