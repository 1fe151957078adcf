<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>adit::Text</name>
    <message>
        <source>--api-bind needs an address and a port, as in 127.0.0.1:4067</source>
        <translation>--api-bind necesita una dirección y un puerto, como 127.0.0.1:4067</translation>
    </message>
    <message>
        <source>An API that other machines can reach needs --api-token or ADIT_API_TOKEN</source>
        <translation>Una API accesible desde otros equipos necesita --api-token o ADIT_API_TOKEN</translation>
    </message>
    <message>
        <source>The API cannot listen on port %1, which may be in use. Mining goes on without it.</source>
        <translation>La API no puede escuchar en el puerto %1, que quizá esté en uso. La minería sigue sin ella.</translation>
    </message>
    <message>
        <source>The API listens on %1, port %2</source>
        <translation>La API escucha en %1, puerto %2</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 debe ser %2</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpido</translation>
    </message>
    <message>
        <source>the header</source>
        <translation>la cabecera</translation>
    </message>
    <message>
        <source>expected a header of 8 to 1024 bytes in hex, a space, and a nonce in decimal</source>
        <translation>se esperaba una cabecera de 8 a 1024 bytes en hexadecimal, un espacio y un nonce en decimal</translation>
    </message>
    <message>
        <source>there are more than %1 headers</source>
        <translation>hay más de %1 cabeceras</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>The devices disagree</source>
        <translation>Los dispositivos dan resultados distintos</translation>
    </message>
    <message>
        <source>solve needs a block file</source>
        <translation>solve necesita un archivo de bloques</translation>
    </message>
    <message>
        <source>The output would replace the block file</source>
        <translation>La salida reemplazaría el archivo de bloques</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>Adit starts itself afresh, to get the GPU back</source>
        <translation>Adit se reinicia para recuperar la GPU</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, and Adit needs 7.5 or newer.</source>
        <translation>%1 tiene capacidad de cómputo %2 y Adit necesita 7.5 o superior.</translation>
    </message>
    <message>
        <source>compute %1, %2 SMs, driver %3, %4</source>
        <translation>cómputo %1, %2 SM, controlador %3, %4</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>No hay ningún controlador de NVIDIA instalado.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it lacks %1. Install version 525 or newer.</source>
        <translation>El controlador de NVIDIA es demasiado antiguo: le falta %1. Instala la versión 525 o posterior.</translation>
    </message>
    <message>
        <source>CUDA error %1 in %2: %3.</source>
        <translation>Error de CUDA %1 en %2: %3.</translation>
    </message>
    <message>
        <source>embedded PTX</source>
        <translation>PTX integrado</translation>
    </message>
    <message>
        <source>No NVRTC was found that suits the driver, which runs CUDA %1.%2 or older.</source>
        <translation>No se encontró un NVRTC compatible con el controlador, que admite CUDA %1.%2 o anterior.</translation>
    </message>
    <message>
        <source>Install the NVRTC library of CUDA %1.</source>
        <translation>Instala la biblioteca NVRTC de CUDA %1.</translation>
    </message>
    <message>
        <source>One Argon2id lane needs %1 of VRAM, and the budget is %2.</source>
        <translation>Un carril de Argon2id necesita %1 de VRAM y se dispone de %2.</translation>
    </message>
    <message>
        <source>Raise the VRAM limit.</source>
        <translation>Sube el límite de VRAM.</translation>
    </message>
    <message>
        <source>Close other programs that use the card.</source>
        <translation>Cierra otros programas que usen la tarjeta.</translation>
    </message>
    <message>
        <source>This copy of Adit was built without CUDA.</source>
        <translation>Esta copia de Adit se compiló sin CUDA.</translation>
    </message>
    <message>
        <source>NVRTC %1 could not compile the kernel (%2): %3</source>
        <translation>NVRTC %1 no pudo compilar el kernel (%2): %3</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;, which is not a hex digit</source>
        <translation>%1 contiene «%2», que no es un dígito hexadecimal</translation>
    </message>
    <message>
        <source>%1 needs %2 hex digits, but has %3</source>
        <translation>%1 necesita %2 dígitos hexadecimales, pero tiene %3</translation>
    </message>
    <message>
        <source>%1 has an odd number of hex digits</source>
        <translation>%1 tiene un número impar de dígitos hexadecimales</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is larger than %2</source>
        <translation>%1 ocupa más de %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>se esperaba un objeto JSON</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 debe ser un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 debe ser un número de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>A quote is opened and never closed</source>
        <translation>Hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Hashrate</translation>
    </message>
    <message>
        <source>%1 ± %2, the median of %3 rounds</source>
        <translation>%1 ± %2, mediana de %3 rondas</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactividad</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Consumo</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Utilización</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Tráfico de memoria</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>%1 a thread, occupancy %2</source>
        <translation>%1 por hilo, ocupación %2</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Frente a la referencia</translation>
    </message>
    <message>
        <source>%1, a real difference</source>
        <translation>%1, una diferencia real</translation>
    </message>
    <message>
        <source>%1, which may be noise</source>
        <translation>%1, puede ser ruido</translation>
    </message>
    <message>
        <source>it has no run of this algorithm, device and kind</source>
        <translation>no tiene ninguna prueba de este algoritmo, dispositivo y tipo</translation>
    </message>
    <message>
        <source>%1 is not a saved benchmark</source>
        <translation>%1 no es un benchmark guardado</translation>
    </message>
    <message>
        <source>%1 threads, %2</source>
        <translation>%1 hilos, %2</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;; this machine has: %2. %3</source>
        <translation>No existe el dispositivo «%1»; este equipo tiene: %2. %3</translation>
    </message>
    <message>
        <source>It failed its known-answer test. If it is overclocked, return it to its stock clocks.</source>
        <translation>No superó la autoprueba. Si tiene overclock, vuelve a las frecuencias de fábrica.</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>clave desconocida «%1»</translation>
    </message>
    <message>
        <source>It has not responded for %1</source>
        <translation>No responde desde hace %1</translation>
    </message>
    <message>
        <source>It returns wrong hashes, and has been taken out. Lower any overclock, and check its cooling and power.</source>
        <translation>Devuelve hashes erróneos y se ha retirado. Reduce el overclock, si lo hay, y revisa la refrigeración y la alimentación.</translation>
    </message>
    <message>
        <source>It reached %1 °C, and rests until it is down to %2 °C</source>
        <translation>Alcanzó %1 °C y descansa hasta bajar a %2 °C</translation>
    </message>
    <message>
        <source>Mining %1 on Practice, which earns nothing</source>
        <translation>Minando %1 en Práctica, sin ganancias</translation>
    </message>
    <message>
        <source>Mining %1 on %2</source>
        <translation>Minando %1 en %2</translation>
    </message>
    <message>
        <source>%1 Adit mines on the CPU.</source>
        <translation>%1 Adit mina con la CPU.</translation>
    </message>
    <message>
        <source>Found a block: %1</source>
        <translation>Bloque encontrado: %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Mining stopped. %1</source>
        <translation>Minería detenida. %1</translation>
    </message>
    <message>
        <source>The chain&apos;s jobs are for %1, so Adit mines that</source>
        <translation>Los trabajos de la cadena son para %1, así que Adit mina eso</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Paused outside the timetable</source>
        <translation>En pausa: fuera del horario</translation>
    </message>
    <message>
        <source>Paused on battery power</source>
        <translation>En pausa: con batería</translation>
    </message>
    <message>
        <source>Paused while the computer is in use</source>
        <translation>En pausa: equipo en uso</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Reanudado</translation>
    </message>
    <message>
        <source>No device is left. %1</source>
        <translation>No queda ningún dispositivo. %1</translation>
    </message>
    <message>
        <source>Share %1 (%2 so far)</source>
        <translation>Share %1 (%2 hasta ahora)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>apagado</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>iniciando</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>minando</translation>
    </message>
    <message>
        <source>waiting for work</source>
        <translation>esperando trabajo</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>enfriándose</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>recuperándose</translation>
    </message>
    <message>
        <source>not responding</source>
        <translation>no responde</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>con fallo</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Conectando a %1</translation>
    </message>
    <message>
        <source>Connected to the backup %1</source>
        <translation>Conectado al respaldo %1</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Conectado a %1</translation>
    </message>
    <message>
        <source>No work from %1: %2</source>
        <translation>Sin trabajo de %1: %2</translation>
    </message>
    <message>
        <source>(next try in %1)</source>
        <translation>(nuevo intento en %1)</translation>
    </message>
    <message>
        <source>The difficulty is too low for this rate, so only the best shares are sent. Raise it at the pool, or it will credit too little.</source>
        <translation>La dificultad es demasiado baja para este hashrate, así que solo se envían los mejores shares. Súbela en el pool o te acreditará de menos.</translation>
    </message>
    <message>
        <source>%1 keeps its old settings. %2</source>
        <translation>%1 conserva su configuración anterior. %2</translation>
    </message>
    <message>
        <source>Argon2id needs %1 of RAM for each hash on the CPU, and only %2 can be spared</source>
        <translation>Argon2id necesita %1 de RAM por hash en la CPU y solo se dispone de %2</translation>
    </message>
    <message>
        <source>the job is for Qubitcoin&apos;s task %1, and Adit mines only task 0, qhash</source>
        <translation>el trabajo es para la tarea %1 de Qubitcoin y Adit solo mina la tarea 0, qhash</translation>
    </message>
    <message>
        <source>Unknown algorithm &quot;%1&quot;; choose one of %2</source>
        <translation>Algoritmo desconocido «%1»; elige entre %2</translation>
    </message>
    <message>
        <source>the bits %1 stand for no valid target</source>
        <translation>los bits %1 no representan un objetivo válido</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Querías decir %1?</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Opción desconocida: %1.</translation>
    </message>
    <message>
        <source>That is too long to be a command line</source>
        <translation>Es demasiado largo para ser una línea de comandos</translation>
    </message>
    <message>
        <source>In Adit, -p is the password; give the pool with -o</source>
        <translation>En Adit, -p es la contraseña; indica el pool con -o</translation>
    </message>
    <message>
        <source>Give %1 once for all pools, or once for each</source>
        <translation>Indica %1 una vez para todos los pools o una vez para cada uno</translation>
    </message>
    <message>
        <source>In Adit, -w is the worker&apos;s name; give the wallet with -u</source>
        <translation>En Adit, -w es el nombre del worker; indica la wallet con -u</translation>
    </message>
    <message>
        <source>-d needs a list of devices, such as cpu,0,1</source>
        <translation>-d necesita una lista de dispositivos, como cpu,0,1</translation>
    </message>
    <message>
        <source>At most %1 pools can be listed</source>
        <translation>Se admiten como máximo %1 pools</translation>
    </message>
    <message>
        <source>Practice earns nothing, so it cannot be listed beside a pool</source>
        <translation>Práctica no da ganancias, así que no puede figurar junto a un pool</translation>
    </message>
    <message>
        <source>Every device is switched off in the settings</source>
        <translation>Todos los dispositivos están apagados en la configuración</translation>
    </message>
    <message>
        <source>The temperature to resume at must be below the one to pause at</source>
        <translation>La temperatura de reanudación debe ser menor que la de pausa</translation>
    </message>
    <message>
        <source>There is no profile named &quot;%1&quot;</source>
        <translation>No hay ningún perfil llamado «%1»</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>un único valor</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>it is from a newer version of Adit (format %1)</source>
        <translation>es de una versión más reciente de Adit (formato %1)</translation>
    </message>
    <message>
        <source>it has more than %1 profiles</source>
        <translation>tiene más de %1 perfiles</translation>
    </message>
    <message>
        <source>The last good settings are in use.</source>
        <translation>Se usa la última configuración válida.</translation>
    </message>
    <message>
        <source>The default settings are in use.</source>
        <translation>Se usa la configuración predeterminada.</translation>
    </message>
    <message>
        <source>A copy is kept as %1</source>
        <translation>Se conserva una copia en %1</translation>
    </message>
    <message>
        <source>Settings were not saved. %1</source>
        <translation>No se guardó la configuración. %1</translation>
    </message>
    <message>
        <source>A timetable looks like &quot;mon-fri 22-7, sat-sun 0-24&quot;; &quot;%1&quot; does not</source>
        <translation>Un horario tiene la forma «mon-fri 22-7, sat-sun 0-24»; «%1» no la tiene</translation>
    </message>
    <message>
        <source>It returned a wrong hash. Lower any overclock, and try again.</source>
        <translation>Devolvió un hash erróneo. Reduce el overclock, si lo hay, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The address is too long</source>
        <translation>La dirección es demasiado larga</translation>
    </message>
    <message>
        <source>An address cannot contain &quot;%1&quot;</source>
        <translation>Una dirección no puede contener «%1»</translation>
    </message>
    <message>
        <source>the line is longer than %1 characters</source>
        <translation>la línea tiene más de %1 caracteres</translation>
    </message>
    <message>
        <source>the file ends where %1 should be</source>
        <translation>el archivo termina donde debería estar %1</translation>
    </message>
    <message>
        <source>the version</source>
        <translation>la versión</translation>
    </message>
    <message>
        <source>the previous hash</source>
        <translation>el hash anterior</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>la hora</translation>
    </message>
    <message>
        <source>the bits</source>
        <translation>el campo bits</translation>
    </message>
    <message>
        <source>the number of transactions</source>
        <translation>el número de transacciones</translation>
    </message>
    <message>
        <source>a transaction id</source>
        <translation>un ID de transacción</translation>
    </message>
    <message>
        <source>the number of blocks</source>
        <translation>el número de bloques</translation>
    </message>
    <message>
        <source>there is more than the %1 blocks that the first line announces</source>
        <translation>hay más que los %1 bloques que anuncia la primera línea</translation>
    </message>
    <message>
        <source>This is the old form of address, without a checksum; use the wallet&apos;s current one</source>
        <translation>Es el formato antiguo de dirección, sin suma de verificación; usa la dirección actual de la wallet</translation>
    </message>
    <message>
        <source>A Blocknet address has 92 or 93 characters and 68 bytes; this has %1 and %2</source>
        <translation>Una dirección de Blocknet tiene 92 o 93 caracteres y 68 bytes; esta tiene %1 y %2</translation>
    </message>
    <message>
        <source>The address fails its checksum, so it has a typing error</source>
        <translation>La suma de verificación de la dirección no coincide: tiene una errata</translation>
    </message>
    <message>
        <source>The address holds an invalid key</source>
        <translation>La dirección contiene una clave no válida</translation>
    </message>
    <message>
        <source>A handle is 1 to 64 letters, digits, dots, dashes or underscores</source>
        <translation>Un alias tiene de 1 a 64 letras, dígitos, puntos, guiones o guiones bajos</translation>
    </message>
    <message>
        <source>A memo has at most %1 bytes, and no control characters</source>
        <translation>Un memo tiene como máximo %1 bytes y ningún carácter de control</translation>
    </message>
    <message>
        <source>%1 is missing or malformed</source>
        <translation>%1 falta o tiene un formato incorrecto</translation>
    </message>
    <message>
        <source>The node says: %1</source>
        <translation>El nodo dice: %1</translation>
    </message>
    <message>
        <source>The node would pay %1, not your address</source>
        <translation>El nodo pagaría a %1, no a tu dirección</translation>
    </message>
    <message>
        <source>The pool requires &quot;%1&quot;, which this version lacks</source>
        <translation>El pool exige «%1», que esta versión no tiene</translation>
    </message>
    <message>
        <source>The pool did not confirm the memo, so an exchange would not credit its payouts</source>
        <translation>El pool no confirmó el memo, así que un exchange no acreditaría sus pagos</translation>
    </message>
    <message>
        <source>The pool refused the login. %1</source>
        <translation>El pool rechazó el inicio de sesión. %1</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>El pool dice: %1</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters</source>
        <translation>La URL tiene más de %1 caracteres</translation>
    </message>
    <message>
        <source>Unknown scheme &quot;%1&quot;; a URL looks like %2</source>
        <translation>Esquema desconocido «%1»; una URL tiene la forma %2</translation>
    </message>
    <message>
        <source>A URL needs a host and a port from 1 to 65535, as in %1</source>
        <translation>Una URL necesita un host y un puerto de 1 a 65535, como %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>A pool needs the wallet or user name that it should pay</source>
        <translation>Un pool necesita la wallet o el usuario al que debe pagar</translation>
    </message>
    <message>
        <source>A TLS fingerprint needs a stratum+ssl:// URL</source>
        <translation>Una huella TLS necesita una URL stratum+ssl://</translation>
    </message>
    <message>
        <source>It gives %1 work, at difficulty %2</source>
        <translation>Da trabajo de %1, con dificultad %2</translation>
    </message>
    <message>
        <source>No work came within %1</source>
        <translation>No llegó trabajo en %1</translation>
    </message>
    <message>
        <source>It has refused a run of shares (%1). Check the coin and the algorithm, and look for an update: the chain may have forked.</source>
        <translation>Ha rechazado varios shares seguidos (%1). Revisa la moneda y el algoritmo y busca una actualización: puede que la cadena haya tenido un fork.</translation>
    </message>
    <message>
        <source>The node&apos;s reply is larger than %1</source>
        <translation>La respuesta del nodo ocupa más de %1</translation>
    </message>
    <message>
        <source>The node refused the login. Give its password or its cookie file.</source>
        <translation>El nodo rechazó el inicio de sesión. Indica su contraseña o su archivo cookie.</translation>
    </message>
    <message>
        <source>The node did not reply in time</source>
        <translation>El nodo no respondió a tiempo</translation>
    </message>
    <message>
        <source>HTTP status %1, with no JSON</source>
        <translation>Estado HTTP %1, sin JSON</translation>
    </message>
    <message>
        <source>The other side has stopped reading</source>
        <translation>El otro extremo ha dejado de leer</translation>
    </message>
    <message>
        <source>A line was longer than %1</source>
        <translation>Una línea ocupaba más de %1</translation>
    </message>
    <message>
        <source>A line was not a JSON object. Are the port and the scheme right?</source>
        <translation>Una línea no era un objeto JSON. ¿Son correctos el puerto y el esquema?</translation>
    </message>
    <message>
        <source>%1. If the pool publishes the fingerprint %2, pin it to connect.</source>
        <translation>%1. Si el pool publica la huella %2, fíjala para conectar.</translation>
    </message>
    <message>
        <source>The pool sent over %1 messages in a second</source>
        <translation>El pool envió más de %1 mensajes en un segundo</translation>
    </message>
    <message>
        <source>The pool has been silent for %1</source>
        <translation>El pool lleva %1 en silencio</translation>
    </message>
    <message>
        <source>The pool did not reply within %1</source>
        <translation>El pool no respondió en %1</translation>
    </message>
    <message>
        <source>The certificate&apos;s fingerprint is %1, not the one that is pinned</source>
        <translation>La huella del certificado es %1, no la fijada</translation>
    </message>
    <message>
        <source>The TLS fingerprint</source>
        <translation>La huella TLS</translation>
    </message>
    <message>
        <source>The address is of no kind that this chain pays to</source>
        <translation>Esta cadena no paga a direcciones de ese tipo</translation>
    </message>
    <message>
        <source>The address mixes upper and lower case</source>
        <translation>La dirección mezcla mayúsculas y minúsculas</translation>
    </message>
    <message>
        <source>Solo mining needs the address that blocks will pay</source>
        <translation>La minería en solitario necesita la dirección a la que pagarán los bloques</translation>
    </message>
    <message>
        <source>the node requires the rule &quot;%1&quot;, which Adit does not know</source>
        <translation>el nodo exige la regla «%1», que Adit no conoce</translation>
    </message>
    <message>
        <source>This is not a %1 node: its genesis block is %2</source>
        <translation>No es un nodo de %1: su bloque génesis es %2</translation>
    </message>
    <message>
        <source>The node is on the %1 network, and the address is for another</source>
        <translation>El nodo está en la red %1 y la dirección es de otra</translation>
    </message>
    <message>
        <source>Block %1 is saved, and will be submitted again. %2</source>
        <translation>El bloque %1 está guardado y se volverá a enviar. %2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>El nodo rechazó el bloque %1: %2</translation>
    </message>
    <message>
        <source>%1 at height %2</source>
        <translation>%1 en la altura %2</translation>
    </message>
    <message>
        <source>Refused a job: %1</source>
        <translation>Trabajo rechazado: %1</translation>
    </message>
    <message>
        <source>Unusable message: %1</source>
        <translation>Mensaje inservible: %1</translation>
    </message>
    <message>
        <source>The pool refused to subscribe: %1</source>
        <translation>El pool rechazó la suscripción: %1</translation>
    </message>
    <message>
        <source>Ignored the pool&apos;s request to move to another host, %1</source>
        <translation>Se ignoró la petición del pool de pasar a otro host, %1</translation>
    </message>
    <message>
        <source>The pool asked for a new connection</source>
        <translation>El pool pidió una nueva conexión</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptado</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>tardío</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>no válido</translation>
    </message>
    <message>
        <source>The system refused %1 of memory</source>
        <translation>El sistema denegó %1 de memoria</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>límite %1</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 hilos</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>%1 carriles</translation>
    </message>
    <message>
        <source>stage ratio ×%1</source>
        <translation>proporción de etapas ×%1</translation>
    </message>
    <message>
        <source>%1 ms batches</source>
        <translation>lotes de %1 ms</translation>
    </message>
    <message>
        <source>default</source>
        <translation>predeterminado</translation>
    </message>
    <message>
        <source>%1 is tuned for %2: %3, %4% over the default</source>
        <translation>Ajuste de %1 para %2: %3, un %4% más que el predeterminado</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>No se puede usar el historial de %1: %2</translation>
    </message>
</context>
<context>
    <name>adit::ui::AppearanceSection</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A new language shows the next time that Adit opens.</source>
        <translation>El nuevo idioma se aplica la próxima vez que se abra Adit.</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Precio del kWh</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Divisa</translation>
    </message>
</context>
<context>
    <name>adit::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Practice earns nothing. To be paid, stop and enter a pool and your wallet.</source>
        <translation>Práctica no da ganancias. Para cobrar, detén la minería e introduce un pool y tu wallet.</translation>
    </message>
</context>
<context>
    <name>adit::ui::BenchmarkDialog</name>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Guardar los resultados</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Pipeline: from job to checked share</source>
        <translation>Proceso completo: del trabajo al share verificado</translation>
    </message>
    <message>
        <source>Kernel: the device&apos;s own time</source>
        <translation>Kernel: solo el tiempo del dispositivo</translation>
    </message>
    <message>
        <source>A benchmark earns nothing. Any mining stops for it, and goes on afterwards.</source>
        <translation>Un benchmark no da ganancias. La minería se detiene mientras dura y sigue después.</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Seconds a round</source>
        <translation>Segundos por ronda</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>Comparar con…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Warming up, then measuring…</source>
        <translation>Calentando, luego se medirá…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Compare with a saved run</source>
        <translation>Comparar con una prueba guardada</translation>
    </message>
    <message>
        <source>With version rolling, where the algorithm has it</source>
        <translation>Con version rolling, si el algoritmo lo admite</translation>
    </message>
    <message>
        <source>Rounds done</source>
        <translation>Rondas completadas</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>adit::ui::Dashboard</name>
    <message>
        <source>Credited by the pool</source>
        <translation>Acreditado por el pool</translation>
    </message>
    <message>
        <source>Shares accepted</source>
        <translation>Shares aceptados</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Consumo</translation>
    </message>
    <message>
        <source>Time range of the charts</source>
        <translation>Periodo de los gráficos</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 minutos</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 hora</translation>
    </message>
    <message>
        <source>6 hours</source>
        <translation>6 horas</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 horas</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 días</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>10 s</source>
        <translation>10 s</translation>
    </message>
    <message>
        <source>60 s</source>
        <translation>60 s</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 min</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>VRAM</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>Temp.</source>
        <translation>Temp.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Sin minar</translation>
    </message>
    <message>
        <source>A device needs attention</source>
        <translation>Revisa un dispositivo</translation>
    </message>
    <message>
        <source>Practising %1</source>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>Minando %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Esperando trabajo</translation>
    </message>
    <message>
        <source>60 s: %1</source>
        <translation>60 s: %1</translation>
    </message>
    <message>
        <source>15 min: %1</source>
        <translation>15 min: %1</translation>
    </message>
    <message>
        <source>Credited, but not paid</source>
        <translation>Acreditado, sin pago</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Known once shares come in</source>
        <translation>Se sabrá al llegar shares</translation>
    </message>
    <message>
        <source>Below the usual range of luck:</source>
        <translation>Bajo el rango usual de suerte:</translation>
    </message>
    <message>
        <source>Usual range of luck:</source>
        <translation>Rango usual de suerte:</translation>
    </message>
    <message>
        <source>Rejected: %1 · Stale: %2</source>
        <translation>Rechazados: %1 · Tardíos: %2</translation>
    </message>
    <message>
        <source>Blocks found: %1</source>
        <translation>Bloques encontrados: %1</translation>
    </message>
    <message>
        <source>Lost in other ways: %1</source>
        <translation>Otras pérdidas: %1</translation>
    </message>
    <message>
        <source>Known while a GPU mines</source>
        <translation>Se sabrá al minar con GPU</translation>
    </message>
    <message>
        <source>%1 a day · %2 so far</source>
        <translation>%1/día · total %2</translation>
    </message>
    <message>
        <source>No price is set</source>
        <translation>Precio sin definir</translation>
    </message>
    <message>
        <source>mining and tuning</source>
        <translation>minando y ajustando</translation>
    </message>
</context>
<context>
    <name>adit::ui::DevicesSection</name>
    <message>
        <source>Every device</source>
        <translation>Todos los dispositivos</translation>
    </message>
    <message>
        <source>Tune what is on Auto, while mining</source>
        <translation>Ajustar al minar lo que esté en Auto</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>The work in one launch. Smaller keeps a desktop smoother; larger wastes less between launches.</source>
        <translation>El trabajo de un lanzamiento. Menor da un escritorio más fluido; mayor pierde menos entre lanzamientos.</translation>
    </message>
    <message>
        <source>blocks a lane</source>
        <translation>bloques/carril</translation>
    </message>
    <message>
        <source>nonces</source>
        <translation>nonces</translation>
    </message>
    <message>
        <source>Register cap</source>
        <translation>Límite de registros</translation>
    </message>
    <message>
        <source>Lower lets more threads run at once, but too low spills to slow memory.</source>
        <translation>Más bajo permite más hilos a la vez, pero demasiado bajo desborda a memoria lenta.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>The most hashes in progress at once. Fewer is slower, and for Argon2id takes less memory.</source>
        <translation>Máximo de hashes en curso a la vez. Menos es más lento y, con Argon2id, usa menos memoria.</translation>
    </message>
    <message>
        <source>VRAM limit</source>
        <translation>Límite de VRAM</translation>
    </message>
    <message>
        <source>Leaves memory to other programs. Argon2id&apos;s rate falls with it; the others need almost none.</source>
        <translation>Deja memoria a otros programas. El hashrate de Argon2id baja con él; los demás casi no la necesitan.</translation>
    </message>
    <message>
        <source>CPU threads</source>
        <translation>Hilos de CPU</translation>
    </message>
    <message>
        <source>More is faster, and leaves less for you. Auto keeps one core free.</source>
        <translation>Más es más rápido y te deja menos a ti. Auto deja un núcleo libre.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>%1: Auto</source>
        <translation>%1: Auto</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>En uso: %1</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
</context>
<context>
    <name>adit::ui::HistoryChart</name>
    <message>
        <source>What the chart shows</source>
        <translation>Qué muestra el gráfico</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>Imagen (PNG)…</translation>
    </message>
    <message>
        <source>Table (CSV)…</source>
        <translation>Tabla (CSV)…</translation>
    </message>
    <message>
        <source>Hashrate</source>
        <translation>Hashrate</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>VRAM</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Consumo</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Shares accepted: %1, lost: %2</source>
        <translation>Shares aceptados: %1, perdidos: %2</translation>
    </message>
</context>
<context>
    <name>adit::ui::LanesPage</name>
    <message>
        <source>Lanes appear here while a device mines.</source>
        <translation>Los carriles aparecen aquí mientras un dispositivo mina.</translation>
    </message>
    <message>
        <source>Lanes: %1 · Batch: %2 · Registers: %3</source>
        <translation>Carriles: %1 · Lote: %2 · Registros: %3</translation>
    </message>
    <message>
        <source>Each bar is one hash on its way. On a GPU they are staggered, and each holds only the memory that it has written so far.</source>
        <translation>Cada barra es un hash en curso. En una GPU van escalonados y cada uno ocupa solo la memoria que lleva escrita.</translation>
    </message>
    <message>
        <source>A lane is a hash in progress. Only Argon2id&apos;s last long enough to be watched.</source>
        <translation>Un carril es un hash en curso. Solo los de Argon2id duran lo bastante para verlos.</translation>
    </message>
    <message>
        <source>Memory pool of %1: %p% in use</source>
        <translation>Memoria reservada (%1): %p% en uso</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Progress of each lane</source>
        <translation>Progreso de cada carril</translation>
    </message>
    <message>
        <source>Memory pool in use</source>
        <translation>Memoria reservada en uso</translation>
    </message>
</context>
<context>
    <name>adit::ui::LogPage</name>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Avisos y errores</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nada que mostrar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Which lines to show</source>
        <translation>Qué líneas mostrar</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
</context>
<context>
    <name>adit::ui::MainWindow</name>
    <message>
        <source>Progress of tuning</source>
        <translation>Progreso del ajuste</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>Autotune</source>
        <translation>Autoajuste</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Shares</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Solve &amp;Blocks…</source>
        <translation>Resolver &amp;bloques…</translation>
    </message>
    <message>
        <source>Open a block file</source>
        <translation>Abrir un archivo de bloques</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Benchmark…</source>
        <translation>&amp;Benchmark…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configuración…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configuración…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Adit</source>
        <translation>&amp;Acerca de Adit</translation>
    </message>
    <message>
        <source>About Adit</source>
        <translation>Acerca de Adit</translation>
    </message>
    <message>
        <source>Adit %1 is a GPU miner that takes no fee and sends no telemetry. It is free software under the GPL, version 3 or later, and comes with no warranty.</source>
        <translation>Adit %1 es un minero para GPU que no cobra comisión ni envía telemetría. Es software libre bajo la GPL, versión 3 o posterior, y se ofrece sin garantía.</translation>
    </message>
    <message>
        <source>Adit – Practice, which earns nothing</source>
        <translation>Adit – Práctica, sin ganancias</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Tuning: about %1 left</source>
        <translation>Ajuste: faltan aprox. %1</translation>
    </message>
    <message>
        <source>Adit is still mining. Stop it, or quit, from this icon.</source>
        <translation>Adit sigue minando. Detenlo o sal desde este icono.</translation>
    </message>
</context>
<context>
    <name>adit::ui::Page</name>
    <message>
        <source>%1 blocks</source>
        <translation>%1 bloques</translation>
    </message>
    <message>
        <source>%1 nonces</source>
        <translation>%1 nonces</translation>
    </message>
    <message>
        <source>%1 (cap %2)</source>
        <translation>%1 (límite %2)</translation>
    </message>
</context>
<context>
    <name>adit::ui::PoolsSection</name>
    <message>
        <source>Add a Backup</source>
        <translation>Añadir respaldo</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Wallet or user</source>
        <translation>Wallet o usuario</translation>
    </message>
    <message>
        <source>At a node, its RPC user</source>
        <translation>En un nodo, su usuario RPC</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>La mayoría de los pools no la piden</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>Un nombre para este equipo</translation>
    </message>
    <message>
        <source>Exchange memo</source>
        <translation>Memo del exchange</translation>
    </message>
    <message>
        <source>Only if your exchange gave you one</source>
        <translation>Solo si tu exchange te dio uno</translation>
    </message>
    <message>
        <source>Solo address</source>
        <translation>Dirección en solitario</translation>
    </message>
    <message>
        <source>Where a node&apos;s blocks pay</source>
        <translation>Adonde pagan los bloques de un nodo</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Archivo cookie</translation>
    </message>
    <message>
        <source>A node&apos;s, in place of a password</source>
        <translation>El de un nodo, en vez de contraseña</translation>
    </message>
    <message>
        <source>TLS fingerprint</source>
        <translation>Huella TLS</translation>
    </message>
    <message>
        <source>SHA-256, for a self-signed pool</source>
        <translation>SHA-256, para un certificado autofirmado</translation>
    </message>
    <message>
        <source>Verify the TLS certificate</source>
        <translation>Verificar el certificado TLS</translation>
    </message>
    <message>
        <source>Proxy for all pools</source>
        <translation>Proxy (todos los pools)</translation>
    </message>
    <message>
        <source>Backups take over while the pools above them are down. Adit goes back once those are well.</source>
        <translation>Los respaldos toman el relevo mientras los pools de arriba están caídos. Adit vuelve a ellos cuando se recuperan.</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>Pools, por orden</translation>
    </message>
</context>
<context>
    <name>adit::ui::ProfileMenu</name>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Perfil</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Nuevo perfil</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>Renombrar perfil</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Paste Command Line</source>
        <translation>&amp;Pegar línea de comandos</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>&amp;Copiar como línea de comandos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Delete Profile</source>
        <translation>Eliminar perfil</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;, with its pools and wallet?</source>
        <translation>¿Eliminar «%1», con sus pools y su wallet?</translation>
    </message>
    <message>
        <source>Import Profiles</source>
        <translation>Importar perfiles</translation>
    </message>
    <message>
        <source>Imported. Check the wallet, and enter any password again.</source>
        <translation>Importado. Revisa la wallet y vuelve a introducir las contraseñas.</translation>
    </message>
    <message>
        <source>Export Profile, Without Passwords</source>
        <translation>Exportar perfil, sin contraseñas</translation>
    </message>
    <message>
        <source>Copied. Put the password in place of %1.</source>
        <translation>Copiado. Pon la contraseña en lugar de %1.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>adit::ui::RulesSection</name>
    <message>
        <source>Load limit</source>
        <translation>Límite de carga</translation>
    </message>
    <message>
        <source>Devices rest between batches, so half the load gives half the rate and a smoother desktop.</source>
        <translation>Los dispositivos descansan entre lotes: media carga da medio hashrate y un escritorio más fluido.</translation>
    </message>
    <message>
        <source>Rest a card that reaches</source>
        <translation>Pausar la tarjeta que llegue a</translation>
    </message>
    <message>
        <source>Temperature to pause at</source>
        <translation>Temperatura de pausa</translation>
    </message>
    <message>
        <source>until it is down to</source>
        <translation>hasta que baje a</translation>
    </message>
    <message>
        <source>Temperature to resume at</source>
        <translation>Temperatura de reanudación</translation>
    </message>
    <message>
        <source>Adit changes no clocks, fans or power limits.</source>
        <translation>Adit no cambia frecuencias, ventiladores ni límites de consumo.</translation>
    </message>
    <message>
        <source>Mine only once I have been away for</source>
        <translation>Minar solo tras una ausencia de</translation>
    </message>
    <message>
        <source>Minutes away</source>
        <translation>Minutos de ausencia</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>No effect: this desktop does not report it</source>
        <translation>Sin efecto: este escritorio no lo indica</translation>
    </message>
    <message>
        <source>Mine only on mains power</source>
        <translation>Minar solo con el equipo enchufado</translation>
    </message>
    <message>
        <source>No effect: this computer reports no battery</source>
        <translation>Sin efecto: no se detecta batería</translation>
    </message>
    <message>
        <source>Timetable: Adit mines in the marked hours. Click, drag or press Space to change them.</source>
        <translation>Horario: Adit mina en las horas marcadas. Haz clic, arrastra o pulsa Espacio para cambiarlas.</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Horario</translation>
    </message>
</context>
<context>
    <name>adit::ui::SettingsDialog</name>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>Configuración de %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Dispositivos</translation>
    </message>
    <message>
        <source>&amp;Pools</source>
        <translation>&amp;Pools</translation>
    </message>
    <message>
        <source>&amp;Limits</source>
        <translation>&amp;Límites</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;General</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>The settings are as they were</source>
        <translation>La configuración está como antes</translation>
    </message>
    <message>
        <source>Before: %1. Measuring…</source>
        <translation>Antes: %1. Midiendo…</translation>
    </message>
    <message>
        <source>Before: %1. After: %2 (%3%)</source>
        <translation>Antes: %1. Después: %2 (%3%)</translation>
    </message>
</context>
<context>
    <name>adit::ui::SetupBar</name>
    <message>
        <source>Test Connection</source>
        <translation>Probar conexión</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Empty for Practice</source>
        <translation>Vacío para Práctica</translation>
    </message>
    <message>
        <source>stratum+tcp://host:port for a pool, or http://host:port for your own node. You can paste a pool&apos;s whole command line here.</source>
        <translation>stratum+tcp://host:port para un pool, o http://host:port para tu propio nodo. Puedes pegar aquí toda la línea de comandos de un pool.</translation>
    </message>
    <message>
        <source>Frees the card&apos;s memory, and stays connected</source>
        <translation>Libera la memoria de la tarjeta y mantiene la conexión</translation>
    </message>
    <message>
        <source>P&amp;rofile</source>
        <translation>Pe&amp;rfil</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>A&amp;lgoritmo</translation>
    </message>
    <message>
        <source>P&amp;ool</source>
        <translation>P&amp;ool</translation>
    </message>
    <message>
        <source>&amp;Wallet</source>
        <translation>&amp;Wallet</translation>
    </message>
    <message>
        <source>Filled in from the command line</source>
        <translation>Rellenado desde la línea de comandos</translation>
    </message>
    <message>
        <source>Filled in from the command line, without %1</source>
        <translation>Rellenado desde la línea de comandos, sin %1</translation>
    </message>
    <message>
        <source>Practice needs none</source>
        <translation>Práctica no la necesita</translation>
    </message>
    <message>
        <source>Your payout address</source>
        <translation>Tu dirección de cobro</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>With the exchange memo %1</source>
        <translation>Con el memo del exchange %1</translation>
    </message>
</context>
<context>
    <name>adit::ui::SharesPage</name>
    <message>
        <source>Latest shares</source>
        <translation>Últimos shares</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The pool&apos;s reason</source>
        <translation>Motivo del pool</translation>
    </message>
    <message>
        <source>Difficulty asked: %1</source>
        <translation>Dificultad pedida: %1</translation>
    </message>
    <message>
        <source>No shares yet. A share is a hash good enough for the pool to count as proof of your work.</source>
        <translation>Aún no hay shares. Un share es un hash lo bastante bueno para que el pool lo cuente como prueba de tu trabajo.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveDialog</name>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save the nonces</source>
        <translation>Guardar los nonces</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Solve Blocks</source>
        <translation>Resolver bloques</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Leyendo el archivo…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Done in %1 s.</source>
        <translation>Listo en %1 s.</translation>
    </message>
    <message>
        <source>Blocks with no solution: %1</source>
        <translation>Bloques sin solución: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Blocks done</source>
        <translation>Bloques completados</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveModel</name>
    <message>
        <source>no solution</source>
        <translation>sin solución</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Nonces tried</source>
        <translation>Nonces probados</translation>
    </message>
    <message>
        <source>Lowest nonce</source>
        <translation>Nonce más bajo</translation>
    </message>
</context>
<context>
    <name>adit::ui::Tray</name>
    <message>
        <source>Show Adit</source>
        <translation>Mostrar Adit</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Sin minar</translation>
    </message>
    <message>
        <source>Practice, which earns nothing: %1</source>
        <translation>Práctica, sin ganancias: %1</translation>
    </message>
    <message>
        <source>Mining: %1</source>
        <translation>Minando: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
</context>
<context>
    <name>adit::ui::TuningPage</name>
    <message>
        <source>Re-tune</source>
        <translation>Reajustar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Rate of each candidate</source>
        <translation>Hashrate de cada candidato</translation>
    </message>
    <message>
        <source>Adit tunes each GPU while it mines, and remembers the result. Start mining to see it here.</source>
        <translation>Adit ajusta cada GPU mientras mina y recuerda el resultado. Empieza a minar para verlo aquí.</translation>
    </message>
    <message>
        <source>Not tuned: it runs with the defaults.</source>
        <translation>Sin ajustar: usa los valores predeterminados.</translation>
    </message>
    <message>
        <source>Compiling candidates. Mining goes on meanwhile.</source>
        <translation>Compilando candidatos. Mientras tanto, la minería sigue.</translation>
    </message>
    <message>
        <source>Trying candidates in turn, while mining. Gain so far: %1%</source>
        <translation>Probando candidatos por turnos mientras se mina. Mejora hasta ahora: %1%</translation>
    </message>
    <message>
        <source>Tuned. Nothing beat the default by more than the noise.</source>
        <translation>Ajustado. Nada superó al predeterminado más allá del ruido.</translation>
    </message>
    <message>
        <source>Tuned: %1, which is %2% over the default.</source>
        <translation>Ajustado: %1, un %2% más que el predeterminado.</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Faltan aprox. %1</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Progress of tuning</source>
        <translation>Progreso del ajuste</translation>
    </message>
</context>
<context>
    <name>adit::ui::Welcome</name>
    <message>
        <source>Try Practice</source>
        <translation>Probar Práctica</translation>
    </message>
    <message>
        <source>Welcome to Adit</source>
        <translation>Te damos la bienvenida a Adit</translation>
    </message>
    <message>
        <source>See how fast it goes</source>
        <translation>Mira lo rápido que va</translation>
    </message>
    <message>
        <source>Practice is a pool inside Adit. It checks every share, needs no wallet, and earns nothing.</source>
        <translation>Práctica es un pool dentro de Adit. Verifica cada share, no necesita wallet y no da ganancias.</translation>
    </message>
    <message>
        <source>Mine for real</source>
        <translation>Mina de verdad</translation>
    </message>
    <message>
        <source>Above, pick the coin, then enter your pool and your wallet, or paste the pool&apos;s whole command line. Test the connection, and start.</source>
        <translation>Arriba, elige la moneda e introduce tu pool y tu wallet, o pega toda la línea de comandos del pool. Prueba la conexión e inicia.</translation>
    </message>
    <message>
        <source>Enter a Pool</source>
        <translation>Introducir un pool</translation>
    </message>
    <message>
        <source>Looking for graphics cards…</source>
        <translation>Buscando tarjetas gráficas…</translation>
    </message>
</context>
</TS>
