<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit4.BrokenTearDownTest" time="0.02" tests="2" errors="0" skipped="0" failures="0" flakes="1">
  <properties/>
  <testcase name="reads" classname="sample.junit4.BrokenTearDownTest" time="0.015"/>
  <testcase name="" classname="sample.junit4.BrokenTearDownTest" time="0.015">
    <error message="still open" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: still open
	at sample.junit4.BrokenTearDownTest.disconnect(BrokenTearDownTest.java:9)
]]></error>
  </testcase>
</testsuite>