greeting: hoi trouwens bedankt
hedge: misschien waarschijnlijk
condition: als indien
confirmation: ja klopt precies
success: werkt gelukt opgelost
change: nu verhuisd veranderd
joint: maar omdat
function: ik mijn het een
referring: hij zij ze
first_person: ik mijn wij we onze
reporting: zegt zei denkt beweert schrijft
fiction: droom dromen droomde verhaal voorbeeld vertaal stel
joke: grapje geintje
correction: wacht
framing: in volgens wanneer totdat behalve alleen of
