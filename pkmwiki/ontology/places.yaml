# Well-known places, each under the place that holds it. `A=B` are two names of one place, the usual one first.
# A name that ends in ? is also an ordinary word or a given name, so its context must show that a place is meant.
Earth: Europe, Asia, Africa, North America, South America, Oceania, Antarctica, Middle East, Latin America, Caribbean,
  Scandinavia, Southeast Asia, Central America, Alps, Himalayas, Balkans
Europe: Albania, Andorra, Austria, Belarus, Belgium, Bosnia, Bulgaria, Croatia, Cyprus, Czechia=Czech Republic, Denmark,
  Estonia, Finland, France, Germany, Greece, Hungary, Iceland, Ireland, Italy, Kosovo, Latvia, Liechtenstein, Lithuania,
  Luxembourg, Malta, Moldova, Monaco, Montenegro, Netherlands=Holland, North Macedonia, Norway, Poland, Portugal,
  Romania, Russia, Serbia, Slovakia, Slovenia, Spain, Sweden, Switzerland, Ukraine,
  United Kingdom=UK=Britain=Great Britain
Asia: Afghanistan, Armenia, Azerbaijan, Bahrain, Bangladesh, Bhutan, Brunei, Cambodia, China?, Hong Kong, India,
  Indonesia, Iran, Iraq, Israel, Japan, Jordan?, Kazakhstan, Kuwait, Kyrgyzstan, Laos, Lebanon, Macau, Malaysia,
  Maldives, Mongolia, Myanmar, Nepal, North Korea, Oman, Pakistan, Palestine, Philippines, Qatar, Saudi Arabia,
  Singapore, South Korea=Korea, Sri Lanka, Syria, Taiwan, Tajikistan, Thailand, Turkey?=Türkiye, Turkmenistan,
  United Arab Emirates=UAE, Uzbekistan, Vietnam, Yemen
Africa: Algeria, Angola, Benin, Botswana, Burkina Faso, Burundi, Cameroon, Cape Verde, Congo, Egypt, Eritrea, Ethiopia,
  Gabon, Gambia, Ghana, Ivory Coast, Kenya, Lesotho, Liberia, Libya, Madagascar, Malawi, Mali, Mauritania, Mauritius,
  Morocco, Mozambique, Namibia, Niger, Nigeria, Rwanda, Senegal, Seychelles, Sierra Leone, Somalia, South Africa, Sudan,
  Tanzania, Togo, Tunisia, Uganda, Zambia, Zimbabwe
North America: United States=USA=US?=America=U.S=United States of America, Canada, Mexico, Greenland, Belize, Costa Rica,
  El Salvador, Guatemala, Honduras, Nicaragua, Panama
Caribbean: Anguilla, Antigua, Aruba, Bahamas, Barbados, Bermuda, Cayman Islands, Cuba, Curaçao, Dominica,
  Dominican Republic, Grenada, Guadeloupe, Haiti, Jamaica, Martinique, Montserrat, Puerto Rico, Saint Lucia, Trinidad
South America: Argentina, Bolivia, Brazil, Chile?, Colombia, Ecuador, Guyana, Paraguay, Peru, Suriname, Uruguay,
  Venezuela, Patagonia
Oceania: Australia, New Zealand=NZ, Fiji, Guam, Papua New Guinea, Samoa, Tahiti, Tonga, Vanuatu
United States: Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia?,
  Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan,
  Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico,
  New York=NYC=New York City, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island,
  South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia?, Washington, West Virginia, Wisconsin,
  Wyoming, Washington DC=DC?, New England, Midwest, Pacific Northwest, Yellowstone, Grand Canyon, Rockies
Alaska: Anchorage
Arizona: Phoenix?, Tucson, Scottsdale
California: Los Angeles=LA?, San Francisco=SF?, San Diego, San Jose, Sacramento, Oakland, Berkeley, Palo Alto, Fresno,
  Santa Monica, Santa Barbara, Santa Cruz, Irvine, Pasadena, Hollywood, Bay Area, Silicon Valley, Yosemite
Bay Area: San Francisco, San Jose, Oakland, Berkeley, Palo Alto
Colorado: Denver, Boulder?, Colorado Springs
Florida: Miami, Orlando, Tampa, Jacksonville
Georgia: Atlanta, Tbilisi
Hawaii: Honolulu, Maui
Idaho: Boise
Illinois: Chicago
Indiana: Indianapolis
Kentucky: Louisville
Louisiana: New Orleans
Maryland: Baltimore
Massachusetts: Boston, Cambridge
Michigan: Detroit, Ann Arbor
Minnesota: Minneapolis
Missouri: St Louis, Kansas City
Nebraska: Omaha
Nevada: Las Vegas=Vegas, Reno
New Mexico: Albuquerque, Santa Fe
New York: Brooklyn, Manhattan, Queens?, Bronx, Harlem, Long Island, Buffalo?, Albany, Rochester
North Carolina: Charlotte?, Raleigh, Durham, Asheville
Ohio: Columbus, Cleveland, Cincinnati
Oklahoma: Tulsa
Oregon: Portland
Pennsylvania: Philadelphia=Philly, Pittsburgh
Tennessee: Nashville, Memphis
Texas: Austin?, Dallas, Houston, San Antonio, El Paso, Fort Worth
Utah: Salt Lake City
Virginia: Richmond
Washington: Seattle, Spokane, Tacoma
Wisconsin: Milwaukee, Madison?
Canada: Ontario, Quebec, British Columbia, Alberta, Manitoba, Nova Scotia, Saskatchewan
Ontario: Toronto, Ottawa, Waterloo
Quebec: Montreal=Montréal, Quebec City
British Columbia: Vancouver
Alberta: Calgary, Edmonton, Banff
Manitoba: Winnipeg
Nova Scotia: Halifax
Mexico: Mexico City, Guadalajara, Monterrey, Cancun, Oaxaca, Tulum
United Kingdom: England, Scotland, Wales, Northern Ireland
England: London, Manchester, Birmingham, Leeds, Liverpool, Bristol, Sheffield, Newcastle, Nottingham, Leicester, Oxford,
  Cambridge, Brighton, York, Norwich, Southampton, Portsmouth, Plymouth, Exeter, Coventry, Durham, Cornwall, Devon?,
  Kent?, Yorkshire, Essex, Surrey, Lake District
Yorkshire: Leeds, Sheffield, York
London: Hackney, Camden, Brixton, Islington, Shoreditch
Scotland: Edinburgh, Glasgow, Aberdeen, Dundee, Inverness
Wales: Cardiff, Swansea
Northern Ireland: Belfast
Ireland: Dublin, Cork?, Galway, Limerick?
France: Paris, Lyon, Marseille, Toulouse, Bordeaux, Lille, Nantes, Strasbourg, Montpellier, Grenoble, Rennes, Cannes,
  Provence, Normandy
Germany: Berlin, Munich=München, Hamburg, Cologne?=Köln, Frankfurt, Stuttgart, Düsseldorf=Dusseldorf, Leipzig, Dresden,
  Bremen, Hanover, Nuremberg, Bonn, Heidelberg, Freiburg, Karlsruhe, Aachen, Bavaria
Bavaria: Munich, Nuremberg
Berlin: Kreuzberg, Neukölln
Netherlands: Amsterdam, Rotterdam, Utrecht, Hague, Eindhoven, Groningen, Leiden, Delft, Haarlem, Maastricht
Belgium: Brussels, Ghent, Antwerp, Bruges, Leuven, Liège
Spain: Madrid, Barcelona, Valencia, Seville, Bilbao, Málaga=Malaga, Granada, Zaragoza, Mallorca, Ibiza, Tenerife
Portugal: Lisbon, Porto, Braga, Coimbra, Madeira, Algarve, Azores
Italy: Rome, Milan, Naples, Turin, Florence?, Venice, Bologna, Genoa, Palermo, Verona, Trieste, Pisa, Sicily, Sardinia,
  Tuscany
Switzerland: Zurich=Zürich, Geneva, Basel, Bern, Lausanne
Austria: Vienna, Salzburg, Graz, Innsbruck, Linz
Sweden: Stockholm, Gothenburg, Malmö=Malmo, Uppsala
Norway: Oslo, Bergen, Trondheim, Tromsø, Stavanger
Denmark: Copenhagen, Aarhus, Odense
Finland: Helsinki, Turku, Tampere, Espoo, Oulu
Iceland: Reykjavik
Poland: Warsaw, Kraków=Krakow, Gdańsk=Gdansk, Wrocław=Wroclaw, Poznań=Poznan
Czechia: Prague, Brno
Hungary: Budapest
Slovakia: Bratislava
Slovenia: Ljubljana
Croatia: Zagreb, Dubrovnik
Serbia: Belgrade
Bosnia: Sarajevo
Romania: Bucharest, Cluj
Bulgaria: Sofia?
Greece: Athens, Thessaloniki, Crete, Santorini
Estonia: Tallinn, Tartu
Latvia: Riga
Lithuania: Vilnius
Ukraine: Kyiv=Kiev, Lviv, Odesa, Kharkiv
Russia: Moscow, St Petersburg
Turkey: Istanbul, Ankara, Izmir, Antalya
Israel: Tel Aviv, Jerusalem, Haifa
Lebanon: Beirut
Jordan: Amman
Iran: Tehran
Qatar: Doha
Saudi Arabia: Riyadh, Jeddah, Mecca
United Arab Emirates: Dubai, Abu Dhabi
India: Mumbai, Delhi=New Delhi, Bangalore=Bengaluru, Hyderabad, Chennai, Kolkata, Pune, Ahmedabad, Jaipur, Kochi, Goa,
  Kerala, Noida, Gurgaon
Pakistan: Karachi, Lahore, Islamabad
Bangladesh: Dhaka
Nepal: Kathmandu
Sri Lanka: Colombo
China: Beijing, Shanghai, Shenzhen, Guangzhou, Chengdu, Hangzhou, Wuhan, Nanjing
Taiwan: Taipei
Japan: Tokyo, Osaka, Kyoto, Yokohama, Nagoya, Sapporo, Fukuoka, Hiroshima, Hokkaido, Okinawa
South Korea: Seoul, Busan
Thailand: Bangkok, Chiang Mai, Phuket
Vietnam: Hanoi, Ho Chi Minh City=Saigon, Da Nang
Malaysia: Kuala Lumpur, Penang
Indonesia: Jakarta, Bali, Bandung, Lombok
Philippines: Manila, Cebu
Australia: Sydney?, Melbourne, Brisbane, Perth, Adelaide?, Canberra, Hobart, Tasmania, Queensland, New South Wales
New Zealand: Auckland, Wellington, Christchurch, Queenstown
Egypt: Cairo, Alexandria
Morocco: Casablanca, Marrakech, Rabat
Nigeria: Lagos, Abuja
Ghana: Accra
Kenya: Nairobi, Mombasa
Uganda: Kampala
Rwanda: Kigali
Ethiopia: Addis Ababa
Senegal: Dakar
Tanzania: Dar es Salaam, Zanzibar
South Africa: Cape Town, Johannesburg, Durban, Pretoria
Brazil: São Paulo=Sao Paulo, Rio de Janeiro=Rio?, Brasília, Recife, Curitiba
Argentina: Buenos Aires, Mendoza
Chile: Santiago?, Valparaíso
Colombia: Bogotá=Bogota, Medellín=Medellin, Cartagena
Peru: Lima?, Cusco
Ecuador: Quito
Uruguay: Montevideo
Venezuela: Caracas
Cuba: Havana
