<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.LoopTest" time="0.016" tests="2" errors="0" skipped="0" failures="1" flakes="0">
  <properties/>
  <testcase name="1 is even" classname="LoopTest" time="0.004">
    <failure message="expected:&lt;0&gt; but was:&lt;1&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected:<0> but was:<1>
	at sample.kotest6.LoopTest$1$1.invokeSuspend(Generated.kt:27)
	at sample.kotest6.LoopTest$1$1.invoke(Generated.kt)
	at sample.kotest6.LoopTest$1$1.invoke(Generated.kt)
]]></failure>
  </testcase>
  <testcase name="2 is even" classname="LoopTest" time="0.001"/>
</testsuite>