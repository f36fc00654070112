<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit4.BrokenRowsTest" time="0.146" tests="1" errors="1" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="initializationError" classname="sample.junit4.BrokenRowsTest" time="0.018">
    <error message="no rows" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: no rows
	at sample.junit4.BrokenRowsTest.rows(BrokenRowsTest.java:14)
]]></error>
  </testcase>
</testsuite>