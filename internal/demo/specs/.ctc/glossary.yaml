# Each line holds terms that mean the same to our teams. Search takes any of them for the others.
- [tour, showing, viewing]
- [listing, property, home]
- [conversation, thread, chat]
- [agent, realtor, broker]
- [landlord, property manager]
- [one-time code, OTP, verification code]
