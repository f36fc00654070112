<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.TheoryTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:32:41.202Z" time="0.019">
  <properties/>
  <testcase name="isPositive" classname="sample.junit4.TheoryTest" time="0.009"/>
  <testcase name="isOdd" classname="sample.junit4.TheoryTest" time="0.005">
    <failure message="org.junit.experimental.theories.internal.ParameterizedAssertionError: isOdd(&quot;2&quot; &lt;from numbers[1]&gt;)" type="org.junit.experimental.theories.internal.ParameterizedAssertionError">org.junit.experimental.theories.internal.ParameterizedAssertionError: isOdd(&quot;2&quot; &lt;from numbers[1]&gt;)
	at org.junit.experimental.theories.Theories$TheoryAnchor.reportParameterizedError(Theories.java:293)
Caused by: java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.TheoryTest.isOdd(TheoryTest.java:18)
	... 42 more
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
