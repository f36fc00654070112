<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="com.example.homes.login.LoginScreenTest" tests="2" failures="0" skipped="0">
    <testcase classname="com.example.homes.login.LoginScreenTest" name="validCredentialsOpenHome" time="3.440"/>
    <testcase classname="com.example.homes.login.LoginScreenTest" name="wrongPasswordKeepsTheEmail" time="2.800">
      <flakyFailure type="androidx.compose.ui.test.ComposeTimeoutException" message="The error banner did not appear within 1000 ms"/>
    </testcase>
  </testsuite>
</testsuites>
