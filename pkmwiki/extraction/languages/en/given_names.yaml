# Given names from many languages, which show that a capitalised word is a person.
# `ambiguous` ones are also ordinary words: in lower case, or at the start of a sentence, they need more evidence.
ambiguous: Amber Angel April Art August Autumn Basil Bill Bob Brook Buck Carol Chase Chip Chuck Clay Cliff Crystal Daisy
  Dale Dawn Dean Don Drew Earl Eve Faith Fern Frank Gene Ginger Glen Grace Grant Guy Hazel Heather Holly Hope Hunter Iris
  Ivy Jack Jade Jasmine Jay Jean Joy June Ken Kit Lance Lily Mark Mason Matt Max May Miles Misty Nick Olive Pat Pearl
  Penny Pepper Pierce Poppy Ray Reed Rich Rob Robin Rose Ruby Rusty Sage Sandy Scarlet Sky Sue Summer Terry Victor Violet
  Wade Will Willow Ada Ali Ana Ben Dan Ed Eli Ian Jo Kim Lee Leo Li Lin Min Sam Tim Wei Yan
plain: Aaliyah Aaron Aarav Abby Abdul Abdullah Abigail Adam Adaeze Adelaide Aditi Aditya Adrian Adriana Agnes Agnieszka
  Ahmad Ahmed Aidan Aiden Aiko Aino Aisha Ajay Akira Alan Albert Alberto Alejandra Alejandro Aleksander Alessandro Alex
  Alexa Alexander Alexandra Alexei Alexis Alfie Alfred Alice Alicia Alina Alisha Alison Allison Alma Alyssa Amal Amanda
  Amara Amelia Amina Amir Amira Amit Amy Ananya Anastasia Anders Andre Andrea Andreas Andrei Andres Andrew Andy Angela
  Angelica Anika Anil Anita Anja Anjali Ann Anna Anne Anneke Annette Annie Annika Anthony Anton Antonio Anya Archie Aria
  Ariana Ariel Arjun Arlo Arnold Arthur Arun Asha Ashley Astrid Audrey Austin Ava Avery Axel Ayesha Ayumi Barbara Barry
  Bea Beatrice Beatriz Becca Becky Bella Benjamin Bernard Beth Bethany Betty Beverly Bianca Bilal Billy Bjorn Blake Bobby
  Bonnie Boris Brad Bradley Bram Brandon Brandy Brenda Brendan Brent Brett Brian Briana Brianna Bridget Brittany Brooke
  Bruce Bruno Bryan Bryce Caitlin Caleb Callum Calvin Cameron Camila Camille Cara Carl Carla Carlos Carly Carmen Carolina
  Caroline Carolyn Carrie Carter Casey Cassandra Cassie Catherine Cathy Cecilia Celia Celine Chad Charlene Charles
  Charlie Charlotte Chen Cheryl Chiara Chidi Chloe Chris Christian Christina Christine Christopher Ciara Cindy Claire
  Clara Clare Claudia Cody Cole Colin Colleen Connie Connor Conor Corey Cory Courtney Craig Cristina Curtis Cynthia Daan
  Damian Damon Dana Dani Daniel Daniela Danielle Danny Daphne Daria Darius Darlene Darren Darryl Dave David Debbie Deborah
  Debra Declan Deepa Deepak Denise Dennis Derek Derrick Desiree Devin Devon Diana Diane Diego Dimitri Dina Divya Dmitri
  Dominic Donald Donna Dora Doris Dorothy Doug Douglas Duncan Dustin Dwayne Dylan Eddie Edgar Edith Eduardo Edward Edwin
  Eileen Elaine Eleanor Elena Elias Elif Elijah Elin Elisa Elise Eliza Elizabeth Ella Ellen Ellie Elliot Elsa Elsie
  Emeka Emil Emilia Emily Emma Emmanuel Emre Enrique Eric Erica Erik Erika Erin Esme Esther Ethan Eugene Eva Evan Evelyn
  Evie Ewa Ezra Fabian Fabio Farah Farid Fatima Federico Felicia Felipe Felix Femi Fernanda Fernando Filip Finn Fiona
  Florence Florian Frances Francesca Francesco Francis Francisco Fred Freddie Frederick Freya Frida Gabriel Gabriela
  Gabrielle Gail Gareth Garrett Gary Gavin Gemma Geoff George Georgia Gerald Gina Giovanni Giulia Giuseppe Glenn Gloria
  Gordon Graham Greg Gregory Greta Guillermo Gustav Gustavo Gwen Hailey Haley Hamid Hamza Hana Hanna Hannah Hans Harold
  Harper Harriet Harry Haruka Harvey Hassan Hayley Hector Heidi Helen Helena Henrik Henry Hilary Hiro Hiroshi Howard
  Hugh Hugo Hussein Ibrahim Ida Igor Imani Imogen Imran Ines Ingrid Irene Irina Isaac Isabel Isabella Isabelle Isaiah
  Isla Ivan Ivana Jackie Jackson Jacob Jacqueline Jaime Jake Jakob Jamal James Jamie Jan Jana Jane Janet Janice Jared
  Jason Jasper Javier Jeanette Jeff Jeffery Jeffrey Jen Jenna Jennifer Jenny Jens Jeremiah Jeremy Jerome Jerry Jess Jesse
  Jessica Jill Jillian Jim Jimmy Jin Jing Joan Joana Joanna Joanne Joao Jocelyn Jodi Joe Joel Joey Johan Johanna Johannes
  John Johnny Jon Jonah Jonas Jonathan Jordan Jorge Jose José Josef Joseph Josephine Josh Joshua Josie Joyce Juan Judith
  Judy Jules Julia Julian Juliana Julie Julien Juliet Julio Justin Kai Kaitlyn Kamal Kara Karen Karim Karin Karina Karl
  Kasia Kate Katelyn Katherine Kathleen Kathryn Kathy Katie Katja Katrina Kavya Kayla Keiko Keith Kelli Kelly Kelsey
  Kendra Kenji Kenneth Kenny Kerry Kevin Khalid Kiara Kieran Kimberly Kiran Kirsten Klaus Kofi Krista Kristen Kristin
  Kristina Krystal Kurt Kwame Kyle Kylie Laila Lakshmi Lana Lara Larry Lars Latoya Laura Lauren Laurie Lawrence Layla Lea
  Leah Leila Lena Leon Leonard Leonardo Leslie Levi Lewis Liam Lila Lillian Lina Linda Lindsay Lindsey Linus Lisa Liz
  Lizzie Logan Lola Lorenzo Lori Lorraine Lotte Louis Louisa Louise Luca Lucas Lucia Lucy Luis Luisa Lukas Luke Luna
  Lydia Lynn Maddie Madeline Madison Maeve Magda Maggie Magnus Mahmoud Maja Malcolm Malik Mandy Manuel Mara Marc Marcel
  Marcia Marco Marcos Marcus Marek Margaret Margot Maria Mariam Mariana Marianne Marie Marilyn Marina Mario Marion Marisa
  Marissa Markus Marta Martha Martin Martina Marvin Mary Maryam Mateo Mathias Matilda Matteo Matthew Maureen Maurice
  Maxine Maya Meera Meg Megan Meghan Mehmet Mei Mel Melanie Melinda Melissa Meredith Mia Michael Michaela Michele
  Michelle Miguel Mika Mike Mikhail Mikko Mila Millie Milo Mina Mira Miranda Miriam Mitchell Mohamed Mohammad Mohammed
  Molly Mona Monica Monique Morgan Muhammad Mustafa Nadia Nadine Nancy Naomi Natalia Natalie Natasha Nate Nathan
  Nathaniel Neha Neil Nelson Ngozi Nia Niamh Nicholas Nico Nicola Nicolas Nicole Nigel Nikhil Nikita Nikki Niko Nikolai
  Nils Nina Nisha Noah Noel Noor Nora Norma Norman Olaf Oleg Olga Oliver Olivia Ollie Omar Orla Oscar Oskar Otto Owen
  Pablo Paige Pam Pamela Paolo Patricia Patrick Paul Paula Pauline Pavel Pedro Peggy Penelope Pete Peter Petra Phil
  Philip Phillip Phoebe Pierre Pieter Piotr Pooja Pradeep Priscilla Priya Priyanka Quentin Quinn Rachael Rachel Rafael
  Rahul Raj Rajesh Ralph Ramon Randall Randy Rania Raquel Rashid Raul Ravi Raymond Rebecca Regina Renata Rene Renee Reza
  Rhonda Rhys Ricardo Richard Rick Ricky Riley Rita Robert Roberta Roberto Robyn Rodney Rodrigo Roger Rohan Rohit Roland
  Ron Ronald Rory Rosa Rosie Ross Rowan Roy Ruben Russell Ruth Ryan Sabine Sabrina Sadie Sakura Sally Salma Samantha
  Sami Samir Samira Samuel Sana Sandeep Sandra Sanjay Sanne Santiago Sara Sarah Sasha Savannah Scott Sean Sebastian
  Selena Selma Serena Sergei Sergio Seth Shane Shannon Sharon Shaun Shawn Sheila Shelby Shelly Sherry Shirley Shreya
  Silvia Simon Simone Siobhan Sofia Sonia Sonja Sophia Sophie Soren Spencer Stacey Stacy Stanley Stefan Stella Steph
  Stephanie Stephen Steve Steven Stuart Sunil Sunita Suresh Susan Susanna Susie Suzanne Sven Svetlana Sydney Sylvia
  Takeshi Talia Tamara Tammy Tania Tanya Tara Tariq Tatiana Taylor Ted Teresa Tess Tessa Thea Theo Theodore Theresa
  Thomas Tiago Tiffany Timo Timothy Tina Tobias Toby Todd Tom Tomas Tomasz Tommy Toni Tony Tonya Tracey Tracy Travis
  Trevor Tristan Troy Tunde Tyler Tyrone Uma Ursula Valentina Valeria Valerie Vanessa Vera Veronica Vicki Vicky Victoria
  Vijay Vikram Viktor Vincent Virginia Vivek Vivian Vladimir Walter Wanda Warren Wayne Wendy Wesley Whitney William
  Wyatt Xavier Yara Yasmin Yolanda Yuki Yuri Yusuf Yvonne Zach Zachary Zack Zahra Zain Zainab Zara Zoe Zofia
