<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.StringStyleTest" time="0.06" tests="2" errors="0" skipped="1" failures="0" flakes="0">
  <properties/>
  <testcase name="adds" classname="StringStyleTest" time="0.018"/>
  <testcase name="is banged out" classname="StringStyleTest" time="0.0">
    <skipped message="Disabled by bang"/>
  </testcase>
</testsuite>