# Well-known things, by their type in the ontology. Places are in pkmwiki/ontology/places.yaml.
# `A=B` are two names of one thing, the usual one first. A name that ends in ? is also an ordinary word or a given name,
# so a capital in the middle of a sentence, or words such as "I use", must show that the thing is meant.
known:
  tool: >-
    Python, JavaScript=JS, TypeScript=TS?, Java, Kotlin, Swift?, Rust?, Go?=Golang, Ruby?, PHP, Perl, Scala, Haskell,
    Elixir?, Erlang, Clojure, OCaml, Lua, Julia?, Dart?, Zig, C++=cpp, C#=csharp, F#, C?, R?, Objective-C, Fortran,
    COBOL, MATLAB, Solidity, SQL, HTML=HTML5, CSS=CSS3, Sass?, SCSS, Markdown, LaTeX?, Bash?, Zsh, Fish?, PowerShell,
    VBA, GraphQL, WebAssembly, React?=ReactJS=React.js, React Native=react-native, Vue=Vue.js=VueJS, Angular?=AngularJS,
    Svelte, SvelteKit, Next.js=NextJS, Nuxt, Astro?, Gatsby?, Node.js=NodeJS=Node?, Deno, Bun?, Express?=Express.js,
    NestJS, jQuery, Redux, Bootstrap?, Tailwind=Tailwind CSS, Material UI=MUI, Vite, Webpack, Babel?, ESLint, Prettier?,
    Jest?, Vitest, Mocha?, Cypress?, Playwright?, Selenium?, Puppeteer, Storybook?, Axios, D3=D3.js, Three.js, Chart.js,
    Electron?, Tauri, Flutter?, SwiftUI, Jetpack Compose, Xamarin, Django, Flask?, FastAPI, Rails?=Ruby on Rails,
    Laravel, Symfony, Spring?, Spring Boot, Hibernate?, ASP.NET, .NET=dotnet, Blazor, Qt, SQLAlchemy, Alembic, Prisma,
    Sequelize, Mongoose?, Pydantic, Celery?, Jinja=Jinja2, Gunicorn, Uvicorn, pytest, mypy, Ruff?, Flake8, Pylint,
    Poetry?, pip?, uv?, Conda=Anaconda, npm, pnpm, Yarn?, Cargo?, Maven?, Gradle, CMake, Bazel, Homebrew?, Nix?, NumPy,
    pandas?, Polars, SciPy, Matplotlib, Seaborn, Plotly, Streamlit, Gradio, scikit-learn=sklearn, PyTorch, TensorFlow,
    Keras, JAX, XGBoost, OpenCV, spaCy, NLTK, LangChain, ONNX, CUDA, Ollama, Jupyter, RStudio, SPSS, Stata, SAS?,
    Spark?, Hadoop, Airflow?, dbt, Git, Mercurial?, SVN, Docker, Docker Compose=docker-compose, Podman, Kubernetes=k8s,
    k3s, Helm?, Terraform, Pulumi, Ansible, Vagrant?, Vim, Neovim=nvim, Emacs, Nano?, Helix?, Zed?, VS
    Code=VSCode=Visual Studio Code, Visual Studio, Cursor?, Sublime Text=Sublime?, Notepad++, IntelliJ=IntelliJ IDEA,
    PyCharm, WebStorm, Rider?, Eclipse?, Xcode, Android Studio, tmux, iTerm=iTerm2, Alacritty, WezTerm, Ghostty,
    Postman?, Wireshark, Linux, Ubuntu, Debian, Fedora?, Arch Linux=Arch?, Manjaro, NixOS, Linux Mint, CentOS, RHEL,
    Alpine?, Gentoo, openSUSE, FreeBSD, WSL=WSL2, Windows?, macOS=Mac OS=OS X=OSX, iOS, iPadOS, Android, ChromeOS,
    GNOME?, KDE, Proxmox, VMware, VirtualBox, TrueNAS, Firefox, Chrome?=Google Chrome, Chromium?, Safari?,
    Edge?=Microsoft Edge, Brave?, Vivaldi?, Thunderbird, Excel?=Microsoft Excel=MS Excel, Microsoft Word=MS Word=Word?,
    PowerPoint, OneNote, Microsoft Office=Office 365, LibreOffice, Keynote?, Obsidian?, Logseq, Joplin, Anki, Zotero,
    Mendeley, EndNote, Scrivener, Ulysses?, Final Draft?, Photoshop=Adobe Photoshop, Illustrator?=Adobe Illustrator,
    InDesign, Lightroom, Premiere Pro=Premiere?, After Effects?, Final Cut Pro=Final Cut?, DaVinci Resolve, GIMP,
    Inkscape, Krita, Darktable, Procreate, Blender?, AutoCAD, SolidWorks, Fusion 360, SketchUp, Revit, KiCad, QGIS,
    ArcGIS, Unity?=Unity3D, Unreal Engine=Unreal?, Godot, Ableton=Ableton Live, Logic Pro, FL Studio, GarageBand,
    Audacity?, Reaper?, OBS?, VLC, FFmpeg, KeePass=KeePassXC, WireGuard, OpenVPN, Hugo?, Jekyll, MkDocs, Sphinx?,
    Pandoc, Tableau, Power BI, Home Assistant, Pi-hole, Syncthing, restic, rsync, Time Machine?, Claude Code,
    Copilot=GitHub Copilot, Stable Diffusion, Lighthouse?, Swagger?, Tkinter, PyQt, Pygame, Scrapy,
    BeautifulSoup=Beautiful Soup, Vuetify, Vuex, Pinia, Zustand, RxJS, Lodash, Expo?, Ionic?, Livewire, JUnit, Lombok,
    Entity Framework, WPF, WinForms, OpenGL, Vulkan, LLVM, GCC, Clang?, Verilog, Simulink, ggplot2, dplyr
  service: >-
    PostgreSQL=Postgres, MySQL, MariaDB, SQLite=SQLite3, SQL Server=MSSQL, MongoDB=Mongo, Redis, Memcached, Cassandra?,
    DynamoDB, Elasticsearch, OpenSearch, ClickHouse, DuckDB, Neo4j, InfluxDB, Snowflake?, BigQuery, Redshift?,
    Databricks, Kafka, RabbitMQ, nginx, Apache, Caddy?, Traefik, HAProxy, Tomcat, Prometheus, Grafana, Datadog, Sentry?,
    Splunk, Kibana, New Relic, PagerDuty, Jenkins?, CircleCI, Travis CI, GitHub Actions, Argo CD=ArgoCD, GitHub, GitLab,
    GitHub Pages, Bitbucket, Gitea, Codeberg, AWS=Amazon Web Services, EC2, S3, RDS, EKS, ECS, CloudFront, CloudWatch,
    AWS Lambda=Lambda?, Azure?, Azure DevOps, Google Cloud=GCP, Firebase, Supabase, Heroku, Vercel, Netlify, Cloudflare,
    DigitalOcean, Linode, Hetzner, Fly.io, Render?, Railway?, Tailscale, Auth0, Okta, Keycloak, Twilio, SendGrid,
    Mailchimp, Stripe?, PayPal, Venmo, Revolut, Shopify, WooCommerce, WordPress, Drupal, Wix, Squarespace, Webflow,
    Substack, Slack?, Discord?, Microsoft Teams=Teams?=MS Teams, Zoom?, Google Meet, Skype, Webex, Mattermost, Zulip,
    Telegram?, WhatsApp, Signal?, WeChat, FaceTime, iMessage, Gmail, Outlook?, Fastmail, Proton Mail=ProtonMail, Jira,
    Confluence?, Trello, Asana, ClickUp, Basecamp, Linear?, Monday.com, Notion?, Airtable, Evernote, Todoist, TickTick,
    Toggl, Clockify, RescueTime, Calendly, Miro, Figma, Canva, Grammarly, ProWritingAid, Overleaf, Turnitin, Zapier,
    n8n, Salesforce, HubSpot, Zendesk, ServiceNow, SAP?, Workday?, QuickBooks, Xero, TurboTax, YNAB, DocuSign, Dropbox,
    Google Drive, OneDrive, iCloud, Nextcloud, SharePoint, Backblaze, Google Docs, Google Sheets, Google Calendar,
    Google Maps, Google Analytics, Google Scholar, Google Play, Colab=Google Colab, App Store=AppStore, 1Password,
    Bitwarden, LastPass, ChatGPT, GPT-4, Claude?, Gemini?, Perplexity?, Midjourney, Hugging Face=HuggingFace, Kaggle,
    YouTube, Vimeo, Twitch?, TikTok, Instagram, Facebook, Twitter, LinkedIn, Reddit, Pinterest, Snapchat, Mastodon,
    Bluesky, Tumblr, Stack Overflow, Wikipedia, Spotify, Apple Music, SoundCloud, Bandcamp, Netflix, Hulu, Disney+,
    Plex, Jellyfin, Audible?, Libby?, Goodreads, Letterboxd, Steam?, Strava, MyFitnessPal, Headspace?, Duolingo,
    Coursera, Udemy, edX, Khan Academy, LeetCode, Moodle, JSTOR, PubMed, arXiv, Etsy, eBay, Airbnb, Upwork, Fiverr,
    Patreon, Kickstarter, Tinder?, Coinbase, Robinhood
  device: >-
    iPhone, iPad, iPad Pro, MacBook, MacBook Pro, MacBook Air, iMac, Mac Mini, Mac?, Apple Watch, AirPods, ThinkPad,
    Chromebook, Pixel?, Surface Pro, Kindle?, Kobo, Raspberry Pi, Arduino, ESP32, Synology, PlayStation, PS4, PS5, Xbox,
    Nintendo Switch, Steam Deck, Fitbit, Garmin, GoPro, Roomba, Peloton, Alexa?, Instant Pot
  company: >-
    Google, Microsoft, Apple?, Amazon, Meta?, IBM, Oracle?, Intel, AMD, Nvidia, Cisco, Adobe, OpenAI, Anthropic,
    Mozilla, Red Hat, JetBrains, Atlassian, Uber, Lyft, Tesla, SpaceX, Boeing, Airbus, Siemens, Bosch, Philips,
    Ericsson, Nokia, Samsung, Sony, Huawei, Xiaomi, Lenovo, Dell, Asus, Toyota, Honda, Hyundai, Kia, Nissan, Mazda,
    Subaru, Ford?, Chevrolet=Chevy, Volkswagen=VW, Volvo, BMW, Audi, Mercedes, Renault, Peugeot, Skoda, Deloitte, PwC,
    KPMG, EY?, Accenture, McKinsey, Capgemini, Infosys, Wipro, TCS, Goldman Sachs, JPMorgan=JP Morgan, Morgan Stanley,
    Wells Fargo, Bank of America, Citibank, HSBC, Barclays, Santander, Monzo, Vanguard?, Fidelity?, Schwab, Walmart,
    Costco, Target?, IKEA, Tesco, Aldi, Lidl, Starbucks, Home Depot, Whole Foods, Nike, Adidas, Disney, Pixar, Pfizer,
    Novartis, Roche, Unilever, Nestlé=Nestle, Verizon, Vodafone, Comcast, T-Mobile, FedEx, DHL, Maersk, Lufthansa,
    Ryanair, easyJet, Wizz Air, KLM, Qantas, JetBlue, Aer Lingus, NatWest, Aviva, Allianz, AXA, Geico, Asda, Morrisons,
    Waitrose
  school: >-
    MIT?, Harvard, Stanford, Yale, Princeton, Caltech, Cornell, UCLA, NYU, UC Berkeley, Carnegie Mellon=CMU, Georgia
    Tech, Johns Hopkins, McGill, UCL, LSE, Imperial College, ETH Zurich, EPFL, Sorbonne
  organization: >-
    NASA, NHS, BBC, CERN, UNICEF, UNESCO, United Nations, Red Cross, Greenpeace, Oxfam, YMCA, IRS, HMRC, Peace Corps,
    Toastmasters
  medicine: >-
    ibuprofen, paracetamol, acetaminophen, aspirin, naproxen, Tylenol, Advil, amoxicillin, doxycycline, metformin,
    insulin, Ozempic, Wegovy, semaglutide, lisinopril, ramipril, losartan, amlodipine, metoprolol, propranolol,
    atorvastatin, rosuvastatin, simvastatin, Lipitor, warfarin, Eliquis, levothyroxine, Synthroid, omeprazole,
    pantoprazole, sertraline, Zoloft, fluoxetine, Prozac, escitalopram, Lexapro, citalopram, venlafaxine, duloxetine,
    bupropion, Wellbutrin, buspirone, trazodone, Xanax, Adderall, Ritalin, Vyvanse, Concerta, gabapentin, lamotrigine,
    prednisone, albuterol, cetirizine, Zyrtec, Benadryl, melatonin, sumatriptan, spironolactone, Accutane, tretinoin

# Given names from many languages, which show that a capitalised word is a person.
given:
  # Also ordinary words: in lower case, or at the start of a sentence, they need more evidence.
  ambiguous: >-
    Ada Ali Amber Ana Angel April Art August Autumn Basil Ben Bill Bob Brook Buck Carol Chase Chip Chuck Clay Cliff
    Crystal Daisy Dale Dan Dawn Dean Don Drew Earl Ed Eli Eve Faith Fern Frank Gene Ginger Glen Grace Grant Guy Hazel
    Heather Holly Hope Hunter Ian Iris Ivy Jack Jade Jasmine Jay Jean Jo Joy June Ken Kim Kit Lance Lee Leo Li Lily Lin
    Mark Mason Matt Max May Miles Min Misty Nick Olive Pat Pearl Penny Pepper Pierce Poppy Ray Reed Rich Rob Robin Rose
    Ruby Rusty Sage Sam Sandy Scarlet Sky Sue Summer Terry Tim Victor Violet Wade Wei Will Willow Yan
  # These nearly always go with one pronoun.
  female: >-
    Abigail Alice Alison Amanda Amelia Amy Angela Ann Anna Anne Barbara Beth Betty Carmen Caroline Catherine Charlotte
    Chloe Christina Claire Clara Deborah Denise Diana Diane Donna Eleanor Elena Elizabeth Ella Ellen Ellie Emily Emma
    Eva Fatima Fiona Gemma Hannah Helen Isabel Isabella Isla Jane Janet Jennifer Jenny Jessica Joan Julia Julie Karen
    Kate Katherine Katie Laura Lauren Linda Lisa Louise Lucy Margaret Maria Marie Martha Mary Megan Melissa Mia Michelle
    Mira Molly Monica Nancy Natalie Nicole Nina Olga Olivia Patricia Paula Priya Rachel Rebecca Ruth Samantha Sandra
    Sara Sarah Sharon Sofia Sophia Sophie Stephanie Susan Tanya Teresa Victoria Wendy Zoe
  male: >-
    Adam Ahmed Alan Albert Alfie Andrew Anthony Arthur Benjamin Brian Carl Carlos Charles Christopher Colin Craig Daniel
    Dave David Dennis Donald Edward Eric Ethan Frederick Gary George Graham Greg Harry Henry Hugo Ivan Jacob Jake James
    Jason Jeff Jeffrey Jeremy Jim Joe John Jonathan Jose Joseph Josh Joshua Juan Keith Kenneth Kevin Liam Luis Luke
    Marcus Martin Matthew Michael Mike Mohammed Nathan Neil Nicholas Noah Oliver Omar Oscar Patrick Paul Peter Philip
    Raj Richard Robert Roger Ryan Scott Sean Simon Stephen Steve Steven Stuart Thomas Timothy Tom Tony William
  plain: >-
    Aaliyah Aarav Aaron Abby Abdul Abdullah Adaeze Adelaide Aditi Aditya Adrian Adriana Agnes Agnieszka Ahmad Aidan
    Aiden Aiko Aino Aisha Ajay Akira Alberto Alejandra Alejandro Aleksander Alessandro Alex Alexa Alexander Alexandra
    Alexei Alexis Alfred Alicia Alina Alisha Allison Alma Alyssa Amal Amara Amina Amir Amira Amit Ananya Anastasia
    Anders Andre Andrea Andreas Andrei Andres Andy Angelica Anika Anil Anita Anja Anjali Anneke Annette Annie Annika
    Anton Antonio Anya Archie Aria Ariana Ariel Arjun Arlo Arnold Arun Asha Ashley Astrid Audrey Austin Ava Avery Axel
    Ayesha Ayumi Barry Bea Beatrice Beatriz Becca Becky Bella Bernard Bethany Beverly Bianca Bilal Billy Bjorn Blake
    Bobby Bonnie Boris Brad Bradley Bram Brandon Brandy Brenda Brendan Brent Brett Briana Brianna Bridget Brittany
    Brooke Bruce Bruno Bryan Bryce Caitlin Caleb Callum Calvin Cameron Camila Camille Cara Carla Carly Carolina Carolyn
    Carrie Carter Casey Cassandra Cassie Cathy Cecilia Celia Celine Chad Charlene Charlie Chen Cheryl Chiara Chidi Chris
    Christian Christine Ciara Cindy Clare Claudia Cody Cole Colleen Connie Connor Conor Corey Cory Courtney Cristina
    Curtis Cynthia Daan Damian Damon Dana Dani Daniela Danielle Danny Daphne Daria Darius Darlene Darren Darryl Debbie
    Debra Declan Deepa Deepak Derek Derrick Desiree Devin Devon Diego Dimitri Dina Divya Dmitri Dominic Dora Doris
    Dorothy Doug Douglas Duncan Dustin Dwayne Dylan Eddie Edgar Edith Eduardo Edwin Eileen Elaine Elias Elif Elijah Elin
    Elisa Elise Eliza Elliot Elsa Elsie Emeka Emil Emilia Emmanuel Emre Enrique Erica Erik Erika Erin Esme Esther Eugene
    Evan Evelyn Evie Ewa Ezra Fabian Fabio Farah Farid Federico Felicia Felipe Felix Femi Fernanda Fernando Filip Finn
    Florence Florian Frances Francesca Francesco Francis Francisco Fred Freddie Freya Frida Gabriel Gabriela Gabrielle
    Gail Gareth Garrett Gavin Geoff Georgia Gerald Gina Giovanni Giulia Giuseppe Glenn Gloria Gordon Gregory Greta
    Guillermo Gustav Gustavo Gwen Hailey Haley Hamid Hamza Hana Hanna Hans Harold Harper Harriet Haruka Harvey Hassan
    Hayley Hector Heidi Helena Henrik Hilary Hiro Hiroshi Howard Hugh Hussein Ibrahim Ida Igor Imani Imogen Imran Ines
    Ingrid Irene Irina Isaac Isabelle Isaiah Ivana Jackie Jackson Jacqueline Jaime Jakob Jamal Jamie Jan Jana Janice
    Jared Jasper Javier Jeanette Jeffery Jen Jenna Jens Jeremiah Jerome Jerry Jess Jesse Jill Jillian Jimmy Jin Jing
    Joana Joanna Joanne Joao Jocelyn Jodi Joel Joey Johan Johanna Johannes Johnny Jon Jonah Jonas Jordan Jorge Josef
    Josephine Josie José Joyce Judith Judy Jules Julian Juliana Julien Juliet Julio Justin Kai Kaitlyn Kamal Kara Karim
    Karin Karina Karl Kasia Katelyn Kathleen Kathryn Kathy Katja Katrina Kavya Kayla Keiko Kelli Kelly Kelsey Kendra
    Kenji Kenny Kerry Khalid Kiara Kieran Kimberly Kiran Kirsten Klaus Kofi Krista Kristen Kristin Kristina Krystal Kurt
    Kwame Kyle Kylie Laila Lakshmi Lana Lara Larry Lars Latoya Laurie Lawrence Layla Lea Leah Leila Lena Leon Leonard
    Leonardo Leslie Levi Lewis Lila Lillian Lina Lindsay Lindsey Linus Liz Lizzie Logan Lola Lorenzo Lori Lorraine Lotte
    Louis Louisa Luca Lucas Lucia Luisa Lukas Luna Lydia Lynn Maddie Madeline Madison Maeve Magda Maggie Magnus Mahmoud
    Maja Malcolm Malik Mandy Manuel Mara Marc Marcel Marcia Marco Marcos Marek Margot Mariam Mariana Marianne Marilyn
    Marina Mario Marion Marisa Marissa Markus Marta Martina Marvin Maryam Mateo Mathias Matilda Matteo Maureen Maurice
    Maxine Maya Meera Meg Meghan Mehmet Mei Mel Melanie Melinda Meredith Michaela Michele Miguel Mika Mikhail Mikko Mila
    Millie Milo Mina Miranda Miriam Mitchell Mohamed Mohammad Mona Monique Morgan Muhammad Mustafa Nadia Nadine Naomi
    Natalia Natasha Nate Nathaniel Neha Nelson Ngozi Nia Niamh Nico Nicola Nicolas Nigel Nikhil Nikita Nikki Niko
    Nikolai Nils Nisha Noel Noor Nora Norma Norman Olaf Oleg Ollie Orla Oskar Otto Owen Pablo Paige Pam Pamela Paolo
    Pauline Pavel Pedro Peggy Penelope Pete Petra Phil Phillip Phoebe Pierre Pieter Piotr Pooja Pradeep Priscilla
    Priyanka Quentin Quinn Rachael Rafael Rahul Rajesh Ralph Ramon Randall Randy Rania Raquel Rashid Raul Ravi Raymond
    Regina Renata Rene Renee Reza Rhonda Rhys Ricardo Rick Ricky Riley Rita Roberta Roberto Robyn Rodney Rodrigo Rohan
    Rohit Roland Ron Ronald Rory Rosa Rosie Ross Rowan Roy Ruben Russell Sabine Sabrina Sadie Sakura Sally Salma Sami
    Samir Samira Samuel Sana Sandeep Sanjay Sanne Santiago Sasha Savannah Sebastian Selena Selma Serena Sergei Sergio
    Seth Shane Shannon Shaun Shawn Sheila Shelby Shelly Sherry Shirley Shreya Silvia Simone Siobhan Sonia Sonja Soren
    Spencer Stacey Stacy Stanley Stefan Stella Steph Sunil Sunita Suresh Susanna Susie Suzanne Sven Svetlana Sydney
    Sylvia Takeshi Talia Tamara Tammy Tania Tara Tariq Tatiana Taylor Ted Tess Tessa Thea Theo Theodore Theresa Tiago
    Tiffany Timo Tina Tobias Toby Todd Tomas Tomasz Tommy Toni Tonya Tracey Tracy Travis Trevor Tristan Troy Tunde Tyler
    Tyrone Uma Ursula Valentina Valeria Valerie Vanessa Vera Veronica Vicki Vicky Vijay Vikram Viktor Vincent Virginia
    Vivek Vivian Vladimir Walter Wanda Warren Wayne Wesley Whitney Wyatt Xavier Yara Yasmin Yolanda Yuki Yuri Yusuf
    Yvonne Zach Zachary Zack Zahra Zain Zainab Zara Zofia
