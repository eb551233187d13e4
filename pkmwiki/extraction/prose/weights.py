"""What each feature adds to a statement's score. A statement that reaches `THRESHOLD` becomes a claim."""

THRESHOLD = 3
WEIGHTS: dict[str, float] = {
    # The speaker is the subject.
    "is a": 5,  # I'm a nurse; I'm 34
    "is trait": 4.5,  # I'm vegan
    "is somewhere": 2.5,  # I'm on Fedora
    "is something": 2,
    "was": 0.5,
    "feels": -0.5,  # I'm worried about ...
    "has dear": 4,  # a relative, a pet, a condition
    "has belonging": 3,
    "has occasion": 2,
    "has system": 0.5,
    "has other": 2,
    "has artefact": -2,  # I have a list of numbers
    "has passing": -1,
    "likes": 4,
    "decides": 4,
    "lives": 3.5,  # I teach; I pay; I drive
    "does": 2.5,
    "changes": 3,  # I moved; I quit
    "did": 1.5,
    "undertakes": 3,  # I'm building; I'm learning
    "is doing": 1,
    "has a goal": 3.5,  # I want to become; I'm planning
    "wants to undertake": 1.5,
    "considers": 1.5,
    "wants": -0.5,
    "thinks": -1,
    "works on the task": -0.5,  # I tried; I pasted
    "about artefact": -2.5,
    "about passing": -1.5,
    # Something else is the subject.
    "own thing": 3.5,  # my laptop ...
    "own other": 2.5,
    "own artefact": -2,  # my script ...
    "named subject": 0.5,
    "someone lives": 1.5,  # Mira works at ...
    "the dear": 1.5,  # the vet ...
    "the occasion": 1.5,
    "the belonging": 1.5,
    "the system": 1.5,
    "the other": 0.5,
    "the artefact": -1.5,
    "general subject": -2,
    "they": 0,
    "pronoun subject": -8,
    "no verb": -6,
    "milestone": 2,  # first week at ...
    "something changes": 1.5,
    "something happened": 0.5,
    "has a value": 1,  # ... is on port 8140
    "to the speaker": 1,
    "opinion": -2,
    "task state": -5,  # it works now
    "describes": -2,  # my screen is dark
    "definition": -2,  # Tesla is a company
    "secret": -20,
    "known subject": 2.5,  # of a statement that was kept
    "recent": 1,  # now, last week
    "unanchored": -2,  # nothing ties the statement to the speaker
    "impersonal": -3.5,  # nor the message
    "diary": 2,  # no subject, as in "sold the car"
    "aside": 2,  # ..., who is 42,
    # What it holds.
    "name": 1.5,
    "acronym": 0.5,
    "date": 1.5,
    "calendar date": 3,
    "amount": 2,
    "number": 0.5,
    "habit": 1,
    "for a living": 2,  # at work, as a hobby
    "change word": 1,
    "own": 0.5,
    "own life": 1,
    "own particulars": 2.5,  # my ..., with a name or a number
    "life noun": 0.5,
    "health": 1,
    "naming": 1,
    "new value": 3,  # is down to 82 kg
    "setting": 1.5,  # a port, a version
    "future": -1,
    "unreal": -4,
    "hearsay": -5,
    "task word": -1,
    "asks": -12,
    "holds code": -3,
    "for a day": -3,  # a state of today or yesterday
    "no object": -10,  # Dana said on May 3
    "says nothing": -5,
    "loose pronoun": -10,
    "points at the message": -1.5,
    "to the assistant": -4,
    "can": -2,  # I can ...
    # The message around it.
    "short": 1,
    "long": 0,  # so that a few words beside a long paste are not short
    "pronoun forgiven": 9,  # in news of a change
    "news": 1,  # in a short message, with a name, a date or a figure
    "news of a change": 6,  # the same, with a word of change
    "technical": -1,  # code, or the words of a programming task
    "very technical": -1,  # on top of that
    "coding agent": -1,  # a chat with tool runs in a project, where a prompt is nearly always a task
    "convention": 2,  # there: we use pnpm
    "state of the work": -3,  # there: I am on the fix branch
    "instructions": 2,  # the user's standing text
    "in passing": 1,  # taken for granted by a request
    "calculation": -2.5,  # figures are the inputs of a sum
    "follows a fact": 0.5,
}
