<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="Cucumber" time="0.622" tests="7" skipped="0" failures="3" errors="0" timestamp="2026-12-30T03:42:35.012879929Z">
<testcase classname="Sums" name="CUKE-1 Two numbers are added" time="0.015">
<system-out><![CDATA[
Then 1 and 1 make 2.........................................................passed
]]></system-out>
</testcase>
<testcase classname="Sums" name="A wrong sum (CUKE-10)" time="0.038">
<failure type="java.lang.AssertionError" message="1 and 1 make 2">
<![CDATA[java.lang.AssertionError: 1 and 1 make 2
	at sample.cucumber.Steps.make(Steps.java:9)
	at ✽.1 and 1 make 3(classpath:sample/cucumber/sums.feature:9)
]]>
</failure>
<system-out><![CDATA[
Then 1 and 1 make 3.........................................................failed
]]></system-out>
</testcase>
<testcase classname="Sums" name="CUKE-2 One of the examples is wrong - #1.1" time="0.0">
<failure type="java.lang.AssertionError" message="1 and 1 make 2">
<![CDATA[java.lang.AssertionError: 1 and 1 make 2
	at sample.cucumber.Steps.make(Steps.java:9)
	at ✽.1 and 1 make 3(classpath:sample/cucumber/sums.feature:13)
]]>
</failure>
<system-out><![CDATA[
Then 1 and 1 make 3.........................................................failed
]]></system-out>
</testcase>
<testcase classname="Sums" name="CUKE-2 One of the examples is wrong - #1.2" time="0.0">
<system-out><![CDATA[
Then 2 and 1 make 3.........................................................passed
]]></system-out>
</testcase>
<testcase classname="Sums" name="CUKE_3 A step is not defined" time="0.0">
<failure/>
<system-out><![CDATA[
Then nobody wrote this step.................................................undefined
]]></system-out>
</testcase>
<testcase classname="Sums" name="Order does not matter - CUKE-4, CUKE-5: one scenario for two cases" time="0.0">
<system-out><![CDATA[
Then 2 and 1 make 3.........................................................passed
]]></system-out>
</testcase>
<testcase classname="Sums" name="The rest - A scenario with no id" time="0.006">
<system-out><![CDATA[
Then 2 and 2 make 4.........................................................passed
]]></system-out>
</testcase>
</testsuite>
