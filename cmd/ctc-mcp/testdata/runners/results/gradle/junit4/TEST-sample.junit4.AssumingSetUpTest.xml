<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.AssumingSetUpTest" tests="1" skipped="1" failures="0" errors="0" timestamp="2026-12-30T03:32:40.440Z" time="0.029">
  <properties/>
  <testcase name="classMethod" classname="sample.junit4.AssumingSetUpTest" time="0.016">
    <skipped message="org.junit.AssumptionViolatedException: got: &lt;false&gt;, expected: is &lt;true&gt;" type="org.junit.AssumptionViolatedException">org.junit.AssumptionViolatedException: got: &lt;false&gt;, expected: is &lt;true&gt;
	at org.junit.Assume.assumeThat(Assume.java:106)
	at org.junit.Assume.assumeTrue(Assume.java:50)
	at sample.junit4.AssumingSetUpTest.needsDevice(AssumingSetUpTest.java:10)
</skipped>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
