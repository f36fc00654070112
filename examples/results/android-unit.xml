<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="com.example.homes.messaging.ConversationTest" tests="7" failures="1" skipped="0">
    <testcase classname="com.example.homes.messaging.ConversationTest" name="user sends text message successfully" time="0.080"/>
    <testcase classname="com.example.homes.messaging.ConversationTest" name="offline message goes out once on reconnect" time="0.032"/>
    <testcase classname="com.example.homes.messaging.ConversationTest" name="retried message keeps its place" time="0.075">
      <failure type="java.lang.AssertionError" message="expected:&lt;[First, Second]&gt; but was:&lt;[Second, First]&gt;">java.lang.AssertionError: expected:&lt;[First, Second]&gt; but was:&lt;[Second, First]&gt;
	at com.example.homes.messaging.ConversationTest.retried message keeps its place(ConversationTest.kt:45)</failure>
    </testcase>
    <testcase classname="com.example.homes.messaging.ConversationTest" name="photo is uploaded without its location" time="0.064"/>
    <testcase classname="com.example.homes.messaging.ConversationTest" name="oversized attachment is refused" time="0.075"/>
    <testcase classname="com.example.homes.messaging.ConversationTest" name="opening marks messages as read" time="0.038"/>
    <testcase classname="com.example.homes.messaging.ConversationTest" name="blocked sender is silenced" time="0.070"/>
  </testsuite>
  <testsuite name="com.example.homes.login.SessionTest" tests="4" failures="0" skipped="0">
    <testcase classname="com.example.homes.login.SessionTest" name="fifth wrong password locks the account" time="0.064"/>
    <testcase classname="com.example.homes.login.SessionTest" name="parallel requests share one token refresh" time="0.085"/>
    <testcase classname="com.example.homes.login.SessionTest" name="logging out wipes the store" time="0.017"/>
    <testcase classname="com.example.homes.login.SessionTest" name="new device login requires a one-time code" time="0.085"/>
  </testsuite>
  <testsuite name="com.example.homes.touring.TourBookingTest" tests="6" failures="0" skipped="1">
    <testcase classname="com.example.homes.touring.TourBookingTest" name="booked tour is upcoming" time="0.049"/>
    <testcase classname="com.example.homes.touring.TourBookingTest" name="taken slot offers three others" time="0.038"/>
    <testcase classname="com.example.homes.touring.TourBookingTest" name="moving a tour frees its old slot" time="0.022"/>
    <testcase classname="com.example.homes.touring.TourBookingTest" name="cancelled tour leaves no reminder" time="0.059"/>
    <testcase classname="com.example.homes.touring.TourBookingTest" name="slots use the time zone of the listing" time="0.064">
      <skipped/>
    </testcase>
    <testcase classname="com.example.homes.touring.TourBookingTest" name="reminder fires one hour before the tour" time="0.011"/>
  </testsuite>
  <testsuite name="com.example.homes.rentals.RentalsTest" tests="6" failures="1" skipped="0">
    <testcase classname="com.example.homes.rentals.RentalsTest" name="maximum rent is inclusive" time="0.033"/>
    <testcase classname="com.example.homes.rentals.RentalsTest" name="dog filter applies to list and map" time="0.096"/>
    <testcase classname="com.example.homes.rentals.RentalsTest" name="submitted application is under review" time="0.027"/>
    <testcase classname="com.example.homes.rentals.RentalsTest" name="declined card does not charge the application fee" time="0.021">
      <failure type="java.lang.AssertionError" message="CTC-TODO TC-RENT-001-TC05"/>
    </testcase>
    <testcase classname="com.example.homes.rentals.RentalsTest" name="half finished application is restored after restart" time="0.095"/>
    <testcase classname="com.example.homes.rentals.RentalsTest" name="image cache evicts its oldest entry" time="0.043"/>
  </testsuite>
  <testsuite name="com.example.homes.design.ScreenshotTest" tests="2" failures="0" skipped="0">
    <testcase classname="com.example.homes.design.ScreenshotTest" name="empty inbox" time="0.055"/>
    <testcase classname="com.example.homes.design.ScreenshotTest" name="tour confirmation card" time="0.012"/>
  </testsuite>
</testsuites>
