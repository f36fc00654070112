<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="Sums - CUKE-2 One of the examples is wrong - Examples" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:35.395Z" time="0.016">
  <properties/>
  <testcase name="Sums - CUKE-2 One of the examples is wrong - Examples - Example #1.1" classname="Sums - CUKE-2 One of the examples is wrong - Examples" time="0.015">
    <failure message="java.lang.AssertionError: 1 and 1 make 2" type="java.lang.AssertionError">java.lang.AssertionError: 1 and 1 make 2
	at sample.cucumber.Steps.make(Steps.java:9)
	at ✽.1 and 1 make 3(classpath:sample/cucumber/sums.feature:13)
</failure>
  </testcase>
  <testcase name="Sums - CUKE-2 One of the examples is wrong - Examples - Example #1.2" classname="Sums - CUKE-2 One of the examples is wrong - Examples" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
