<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.AnnotationStyleTest" time="0.821" tests="1" errors="0" skipped="0" failures="1" flakes="0">
  <properties/>
  <testcase name="addsWrongly" classname="AnnotationStyleTest" time="0.203">
    <failure message="expected:&lt;3&gt; but was:&lt;2&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected:<3> but was:<2>
	at sample.kotest6.AnnotationStyleTest.addsWrongly(Styles.kt:98)
]]></failure>
  </testcase>
</testsuite>