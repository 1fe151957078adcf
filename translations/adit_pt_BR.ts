<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>adit::Text</name>
    <message>
        <source>--api-bind needs an address and a port, as in 127.0.0.1:4067</source>
        <translation>--api-bind precisa de um endereço e uma porta, como 127.0.0.1:4067</translation>
    </message>
    <message>
        <source>An API that other machines can reach needs --api-token or ADIT_API_TOKEN</source>
        <translation>Uma API acessível por outros computadores precisa de --api-token ou ADIT_API_TOKEN</translation>
    </message>
    <message>
        <source>The API cannot listen on port %1, which may be in use. Mining goes on without it.</source>
        <translation>A API não pode escutar na porta %1, que talvez esteja em uso. A mineração continua sem ela.</translation>
    </message>
    <message>
        <source>The API listens on %1, port %2</source>
        <translation>A API escuta em %1, porta %2</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 deve ser %2</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrompido</translation>
    </message>
    <message>
        <source>the header</source>
        <translation>o cabeçalho</translation>
    </message>
    <message>
        <source>expected a header of 8 to 1024 bytes in hex, a space, and a nonce in decimal</source>
        <translation>esperava-se um cabeçalho de 8 a 1024 bytes em hexadecimal, um espaço e um nonce em decimal</translation>
    </message>
    <message>
        <source>there are more than %1 headers</source>
        <translation>há mais de %1 cabeçalhos</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source>The devices disagree</source>
        <translation>Os dispositivos dão resultados diferentes</translation>
    </message>
    <message>
        <source>solve needs a block file</source>
        <translation>solve precisa de um arquivo de blocos</translation>
    </message>
    <message>
        <source>The output would replace the block file</source>
        <translation>A saída substituiria o arquivo de blocos</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não é possível gravar %1: %2</translation>
    </message>
    <message>
        <source>Adit starts itself afresh, to get the GPU back</source>
        <translation>O Adit vai reiniciar para recuperar a GPU</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, and Adit needs 7.5 or newer.</source>
        <translation>%1 tem capacidade de computação %2, e o Adit precisa de 7.5 ou superior.</translation>
    </message>
    <message>
        <source>compute %1, %2 SMs, driver %3, %4</source>
        <translation>computação %1, %2 SMs, driver %3, %4</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>Nenhum driver da NVIDIA está instalado.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it lacks %1. Install version 525 or newer.</source>
        <translation>O driver da NVIDIA é antigo demais: falta %1. Instale a versão 525 ou mais recente.</translation>
    </message>
    <message>
        <source>CUDA error %1 in %2: %3.</source>
        <translation>Erro de CUDA %1 em %2: %3.</translation>
    </message>
    <message>
        <source>embedded PTX</source>
        <translation>PTX embutido</translation>
    </message>
    <message>
        <source>No NVRTC was found that suits the driver, which runs CUDA %1.%2 or older.</source>
        <translation>Não foi encontrado um NVRTC compatível com o driver, que aceita CUDA %1.%2 ou anterior.</translation>
    </message>
    <message>
        <source>Install the NVRTC library of CUDA %1.</source>
        <translation>Instale a biblioteca NVRTC do CUDA %1.</translation>
    </message>
    <message>
        <source>One Argon2id lane needs %1 of VRAM, and the budget is %2.</source>
        <translation>Uma faixa de Argon2id precisa de %1 de VRAM, e o disponível é %2.</translation>
    </message>
    <message>
        <source>Raise the VRAM limit.</source>
        <translation>Aumente o limite de VRAM.</translation>
    </message>
    <message>
        <source>Close other programs that use the card.</source>
        <translation>Feche outros programas que usam a placa.</translation>
    </message>
    <message>
        <source>This copy of Adit was built without CUDA.</source>
        <translation>Esta cópia do Adit foi compilada sem CUDA.</translation>
    </message>
    <message>
        <source>NVRTC %1 could not compile the kernel (%2): %3</source>
        <translation>O NVRTC %1 não conseguiu compilar o kernel (%2): %3</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;, which is not a hex digit</source>
        <translation>%1 contém “%2”, que não é um dígito hexadecimal</translation>
    </message>
    <message>
        <source>%1 needs %2 hex digits, but has %3</source>
        <translation>%1 precisa de %2 dígitos hexadecimais, mas tem %3</translation>
    </message>
    <message>
        <source>%1 has an odd number of hex digits</source>
        <translation>%1 tem um número ímpar de dígitos hexadecimais</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Não é possível ler %1: %2</translation>
    </message>
    <message>
        <source>%1 is larger than %2</source>
        <translation>%1 é maior que %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>esperava-se um objeto JSON</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, e não “%4”</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 deve ser um número de %2 a %3, e não “%4”</translation>
    </message>
    <message>
        <source>A quote is opened and never closed</source>
        <translation>Há aspas sem fechar</translation>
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
        <translation>%1 ± %2, mediana de %3 rodadas</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ociosidade</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Faixas</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Consumo</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Utilização</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Tráfego de memória</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Registradores</translation>
    </message>
    <message>
        <source>%1 a thread, occupancy %2</source>
        <translation>%1 por thread, ocupação %2</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Em relação à referência</translation>
    </message>
    <message>
        <source>%1, a real difference</source>
        <translation>%1, uma diferença real</translation>
    </message>
    <message>
        <source>%1, which may be noise</source>
        <translation>%1, pode ser ruído</translation>
    </message>
    <message>
        <source>it has no run of this algorithm, device and kind</source>
        <translation>ela não tem nenhuma execução deste algoritmo, dispositivo e tipo</translation>
    </message>
    <message>
        <source>%1 is not a saved benchmark</source>
        <translation>%1 não é um benchmark salvo</translation>
    </message>
    <message>
        <source>%1 threads, %2</source>
        <translation>%1 threads, %2</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;; this machine has: %2. %3</source>
        <translation>Não existe o dispositivo “%1”; este computador tem: %2. %3</translation>
    </message>
    <message>
        <source>It failed its known-answer test. If it is overclocked, return it to its stock clocks.</source>
        <translation>Falhou no autoteste. Se estiver com overclock, volte aos clocks de fábrica.</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>chave desconhecida “%1”</translation>
    </message>
    <message>
        <source>It has not responded for %1</source>
        <translation>Não responde há %1</translation>
    </message>
    <message>
        <source>It returns wrong hashes, and has been taken out. Lower any overclock, and check its cooling and power.</source>
        <translation>Retorna hashes errados e foi desativado. Reduza o overclock, se houver, e verifique a refrigeração e a alimentação.</translation>
    </message>
    <message>
        <source>It reached %1 °C, and rests until it is down to %2 °C</source>
        <translation>Chegou a %1 °C e descansa até baixar para %2 °C</translation>
    </message>
    <message>
        <source>Mining %1 on Practice, which earns nothing</source>
        <translation>Minerando %1 no Treino, sem ganhos</translation>
    </message>
    <message>
        <source>Mining %1 on %2</source>
        <translation>Minerando %1 em %2</translation>
    </message>
    <message>
        <source>%1 Adit mines on the CPU.</source>
        <translation>%1 O Adit minera na CPU.</translation>
    </message>
    <message>
        <source>Found a block: %1</source>
        <translation>Bloco encontrado: %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Mining stopped. %1</source>
        <translation>Mineração parada. %1</translation>
    </message>
    <message>
        <source>The chain&apos;s jobs are for %1, so Adit mines that</source>
        <translation>Os trabalhos da blockchain são para %1, então o Adit minera isso</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Paused outside the timetable</source>
        <translation>Pausado: fora do horário</translation>
    </message>
    <message>
        <source>Paused on battery power</source>
        <translation>Pausado: na bateria</translation>
    </message>
    <message>
        <source>Paused while the computer is in use</source>
        <translation>Pausado: computador em uso</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Retomado</translation>
    </message>
    <message>
        <source>No device is left. %1</source>
        <translation>Não resta nenhum dispositivo. %1</translation>
    </message>
    <message>
        <source>Share %1 (%2 so far)</source>
        <translation>Share %1 (%2 até agora)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desligado</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>iniciando</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>minerando</translation>
    </message>
    <message>
        <source>waiting for work</source>
        <translation>aguardando trabalho</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausado</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>resfriando</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>recuperando</translation>
    </message>
    <message>
        <source>not responding</source>
        <translation>sem resposta</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falhou</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Conectando a %1</translation>
    </message>
    <message>
        <source>Connected to the backup %1</source>
        <translation>Conectado à reserva %1</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Conectado a %1</translation>
    </message>
    <message>
        <source>No work from %1: %2</source>
        <translation>Sem trabalho de %1: %2</translation>
    </message>
    <message>
        <source>(next try in %1)</source>
        <translation>(nova tentativa em %1)</translation>
    </message>
    <message>
        <source>The difficulty is too low for this rate, so only the best shares are sent. Raise it at the pool, or it will credit too little.</source>
        <translation>A dificuldade é baixa demais para este hashrate, então só os melhores shares são enviados. Aumente-a na pool, ou ela creditará a menos.</translation>
    </message>
    <message>
        <source>%1 keeps its old settings. %2</source>
        <translation>%1 mantém as configurações anteriores. %2</translation>
    </message>
    <message>
        <source>Argon2id needs %1 of RAM for each hash on the CPU, and only %2 can be spared</source>
        <translation>O Argon2id precisa de %1 de RAM por hash na CPU, e só há %2 disponíveis</translation>
    </message>
    <message>
        <source>the job is for Qubitcoin&apos;s task %1, and Adit mines only task 0, qhash</source>
        <translation>o trabalho é para a tarefa %1 do Qubitcoin, e o Adit só minera a tarefa 0, qhash</translation>
    </message>
    <message>
        <source>Unknown algorithm &quot;%1&quot;; choose one of %2</source>
        <translation>Algoritmo desconhecido “%1”; escolha entre %2</translation>
    </message>
    <message>
        <source>the bits %1 stand for no valid target</source>
        <translation>os bits %1 não representam um alvo válido</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Você quis dizer %1?</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Opção desconhecida: %1.</translation>
    </message>
    <message>
        <source>That is too long to be a command line</source>
        <translation>Isso é longo demais para uma linha de comando</translation>
    </message>
    <message>
        <source>In Adit, -p is the password; give the pool with -o</source>
        <translation>No Adit, -p é a senha; informe a pool com -o</translation>
    </message>
    <message>
        <source>Give %1 once for all pools, or once for each</source>
        <translation>Informe %1 uma vez para todas as pools ou uma vez para cada</translation>
    </message>
    <message>
        <source>In Adit, -w is the worker&apos;s name; give the wallet with -u</source>
        <translation>No Adit, -w é o nome do worker; informe a carteira com -u</translation>
    </message>
    <message>
        <source>-d needs a list of devices, such as cpu,0,1</source>
        <translation>-d precisa de uma lista de dispositivos, como cpu,0,1</translation>
    </message>
    <message>
        <source>At most %1 pools can be listed</source>
        <translation>É possível listar no máximo %1 pools</translation>
    </message>
    <message>
        <source>Practice earns nothing, so it cannot be listed beside a pool</source>
        <translation>O Treino não rende nada, então não pode ser listado com uma pool</translation>
    </message>
    <message>
        <source>Every device is switched off in the settings</source>
        <translation>Todos os dispositivos estão desligados nas configurações</translation>
    </message>
    <message>
        <source>The temperature to resume at must be below the one to pause at</source>
        <translation>A temperatura de retomada deve ser menor que a de pausa</translation>
    </message>
    <message>
        <source>There is no profile named &quot;%1&quot;</source>
        <translation>Não existe um perfil chamado “%1”</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece duas vezes</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>um único valor</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>it is from a newer version of Adit (format %1)</source>
        <translation>é de uma versão mais recente do Adit (formato %1)</translation>
    </message>
    <message>
        <source>it has more than %1 profiles</source>
        <translation>tem mais de %1 perfis</translation>
    </message>
    <message>
        <source>The last good settings are in use.</source>
        <translation>As últimas configurações válidas estão em uso.</translation>
    </message>
    <message>
        <source>The default settings are in use.</source>
        <translation>As configurações padrão estão em uso.</translation>
    </message>
    <message>
        <source>A copy is kept as %1</source>
        <translation>Uma cópia foi mantida em %1</translation>
    </message>
    <message>
        <source>Settings were not saved. %1</source>
        <translation>As configurações não foram salvas. %1</translation>
    </message>
    <message>
        <source>A timetable looks like &quot;mon-fri 22-7, sat-sun 0-24&quot;; &quot;%1&quot; does not</source>
        <translation>Um horário tem a forma “mon-fri 22-7, sat-sun 0-24”; “%1” não tem</translation>
    </message>
    <message>
        <source>It returned a wrong hash. Lower any overclock, and try again.</source>
        <translation>Retornou um hash errado. Reduza o overclock, se houver, e tente de novo.</translation>
    </message>
    <message>
        <source>The address is too long</source>
        <translation>O endereço é longo demais</translation>
    </message>
    <message>
        <source>An address cannot contain &quot;%1&quot;</source>
        <translation>Um endereço não pode conter “%1”</translation>
    </message>
    <message>
        <source>the line is longer than %1 characters</source>
        <translation>a linha tem mais de %1 caracteres</translation>
    </message>
    <message>
        <source>the file ends where %1 should be</source>
        <translation>o arquivo termina onde deveria estar %1</translation>
    </message>
    <message>
        <source>the version</source>
        <translation>a versão</translation>
    </message>
    <message>
        <source>the previous hash</source>
        <translation>o hash anterior</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>a hora</translation>
    </message>
    <message>
        <source>the bits</source>
        <translation>o campo bits</translation>
    </message>
    <message>
        <source>the number of transactions</source>
        <translation>o número de transações</translation>
    </message>
    <message>
        <source>a transaction id</source>
        <translation>um ID de transação</translation>
    </message>
    <message>
        <source>the number of blocks</source>
        <translation>o número de blocos</translation>
    </message>
    <message>
        <source>there is more than the %1 blocks that the first line announces</source>
        <translation>há mais do que os %1 blocos anunciados na primeira linha</translation>
    </message>
    <message>
        <source>This is the old form of address, without a checksum; use the wallet&apos;s current one</source>
        <translation>Este é o formato antigo de endereço, sem checksum; use o endereço atual da carteira</translation>
    </message>
    <message>
        <source>A Blocknet address has 92 or 93 characters and 68 bytes; this has %1 and %2</source>
        <translation>Um endereço Blocknet tem 92 ou 93 caracteres e 68 bytes; este tem %1 e %2</translation>
    </message>
    <message>
        <source>The address fails its checksum, so it has a typing error</source>
        <translation>O checksum do endereço não confere: há um erro de digitação</translation>
    </message>
    <message>
        <source>The address holds an invalid key</source>
        <translation>O endereço contém uma chave inválida</translation>
    </message>
    <message>
        <source>A handle is 1 to 64 letters, digits, dots, dashes or underscores</source>
        <translation>Um apelido tem de 1 a 64 letras, dígitos, pontos, hifens ou sublinhados</translation>
    </message>
    <message>
        <source>A memo has at most %1 bytes, and no control characters</source>
        <translation>Um memo tem no máximo %1 bytes e nenhum caractere de controle</translation>
    </message>
    <message>
        <source>%1 is missing or malformed</source>
        <translation>%1 está ausente ou malformado</translation>
    </message>
    <message>
        <source>The node says: %1</source>
        <translation>O nó informa: %1</translation>
    </message>
    <message>
        <source>The node would pay %1, not your address</source>
        <translation>O nó pagaria a %1, e não ao seu endereço</translation>
    </message>
    <message>
        <source>The pool requires &quot;%1&quot;, which this version lacks</source>
        <translation>A pool exige “%1”, que esta versão não tem</translation>
    </message>
    <message>
        <source>The pool did not confirm the memo, so an exchange would not credit its payouts</source>
        <translation>A pool não confirmou o memo, então uma corretora não creditaria os pagamentos</translation>
    </message>
    <message>
        <source>The pool refused the login. %1</source>
        <translation>A pool recusou o login. %1</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>A pool informa: %1</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters</source>
        <translation>A URL tem mais de %1 caracteres</translation>
    </message>
    <message>
        <source>Unknown scheme &quot;%1&quot;; a URL looks like %2</source>
        <translation>Esquema desconhecido “%1”; uma URL tem a forma %2</translation>
    </message>
    <message>
        <source>A URL needs a host and a port from 1 to 65535, as in %1</source>
        <translation>Uma URL precisa de um host e uma porta de 1 a 65535, como %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>A pool needs the wallet or user name that it should pay</source>
        <translation>Uma pool precisa da carteira ou do usuário a quem deve pagar</translation>
    </message>
    <message>
        <source>A TLS fingerprint needs a stratum+ssl:// URL</source>
        <translation>Uma impressão digital TLS exige uma URL stratum+ssl://</translation>
    </message>
    <message>
        <source>It gives %1 work, at difficulty %2</source>
        <translation>Fornece trabalho de %1, com dificuldade %2</translation>
    </message>
    <message>
        <source>No work came within %1</source>
        <translation>Nenhum trabalho chegou em %1</translation>
    </message>
    <message>
        <source>It has refused a run of shares (%1). Check the coin and the algorithm, and look for an update: the chain may have forked.</source>
        <translation>Vários shares seguidos foram rejeitados (%1). Confira a moeda e o algoritmo e procure uma atualização: pode ter havido um fork.</translation>
    </message>
    <message>
        <source>The node&apos;s reply is larger than %1</source>
        <translation>A resposta do nó é maior que %1</translation>
    </message>
    <message>
        <source>The node refused the login. Give its password or its cookie file.</source>
        <translation>O nó recusou o login. Informe a senha ou o arquivo cookie dele.</translation>
    </message>
    <message>
        <source>The node did not reply in time</source>
        <translation>O nó não respondeu a tempo</translation>
    </message>
    <message>
        <source>HTTP status %1, with no JSON</source>
        <translation>Status HTTP %1, sem JSON</translation>
    </message>
    <message>
        <source>The other side has stopped reading</source>
        <translation>O outro lado parou de ler</translation>
    </message>
    <message>
        <source>A line was longer than %1</source>
        <translation>Uma linha tinha mais de %1</translation>
    </message>
    <message>
        <source>A line was not a JSON object. Are the port and the scheme right?</source>
        <translation>Uma linha não era um objeto JSON. A porta e o esquema estão certos?</translation>
    </message>
    <message>
        <source>%1. If the pool publishes the fingerprint %2, pin it to connect.</source>
        <translation>%1. Se a pool publica a impressão digital %2, fixe-a para conectar.</translation>
    </message>
    <message>
        <source>The pool sent over %1 messages in a second</source>
        <translation>A pool enviou mais de %1 mensagens em um segundo</translation>
    </message>
    <message>
        <source>The pool has been silent for %1</source>
        <translation>A pool está em silêncio há %1</translation>
    </message>
    <message>
        <source>The pool did not reply within %1</source>
        <translation>A pool não respondeu em %1</translation>
    </message>
    <message>
        <source>The certificate&apos;s fingerprint is %1, not the one that is pinned</source>
        <translation>A impressão digital do certificado é %1, e não a fixada</translation>
    </message>
    <message>
        <source>The TLS fingerprint</source>
        <translation>A impressão digital TLS</translation>
    </message>
    <message>
        <source>The address is of no kind that this chain pays to</source>
        <translation>Esta blockchain não paga a endereços desse tipo</translation>
    </message>
    <message>
        <source>The address mixes upper and lower case</source>
        <translation>O endereço mistura maiúsculas e minúsculas</translation>
    </message>
    <message>
        <source>Solo mining needs the address that blocks will pay</source>
        <translation>A mineração solo precisa do endereço que receberá pelos blocos</translation>
    </message>
    <message>
        <source>the node requires the rule &quot;%1&quot;, which Adit does not know</source>
        <translation>o nó exige a regra “%1”, que o Adit não conhece</translation>
    </message>
    <message>
        <source>This is not a %1 node: its genesis block is %2</source>
        <translation>Este não é um nó de %1: o bloco gênese dele é %2</translation>
    </message>
    <message>
        <source>The node is on the %1 network, and the address is for another</source>
        <translation>O nó está na rede %1, e o endereço é de outra</translation>
    </message>
    <message>
        <source>Block %1 is saved, and will be submitted again. %2</source>
        <translation>O bloco %1 foi salvo e será enviado de novo. %2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>O nó rejeitou o bloco %1: %2</translation>
    </message>
    <message>
        <source>%1 at height %2</source>
        <translation>%1 na altura %2</translation>
    </message>
    <message>
        <source>Refused a job: %1</source>
        <translation>Trabalho recusado: %1</translation>
    </message>
    <message>
        <source>Unusable message: %1</source>
        <translation>Mensagem inutilizável: %1</translation>
    </message>
    <message>
        <source>The pool refused to subscribe: %1</source>
        <translation>A pool recusou a inscrição: %1</translation>
    </message>
    <message>
        <source>Ignored the pool&apos;s request to move to another host, %1</source>
        <translation>O pedido da pool para mudar para outro host, %1, foi ignorado</translation>
    </message>
    <message>
        <source>The pool asked for a new connection</source>
        <translation>A pool pediu uma nova conexão</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceito</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rejeitado</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>atrasado</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>sem resposta</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>inválido</translation>
    </message>
    <message>
        <source>The system refused %1 of memory</source>
        <translation>O sistema negou %1 de memória</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>limite %1</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 threads</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>%1 faixas</translation>
    </message>
    <message>
        <source>stage ratio ×%1</source>
        <translation>proporção de etapas ×%1</translation>
    </message>
    <message>
        <source>%1 ms batches</source>
        <translation>lotes de %1 ms</translation>
    </message>
    <message>
        <source>default</source>
        <translation>padrão</translation>
    </message>
    <message>
        <source>%1 is tuned for %2: %3, %4% over the default</source>
        <translation>Ajuste de %1 para %2: %3, %4% acima do padrão</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>Não é possível usar o histórico em %1: %2</translation>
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
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A new language shows the next time that Adit opens.</source>
        <translation>O novo idioma aparece na próxima vez que o Adit abrir.</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Preço do kWh</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moeda</translation>
    </message>
</context>
<context>
    <name>adit::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Practice earns nothing. To be paid, stop and enter a pool and your wallet.</source>
        <translation>O Treino não rende nada. Para receber, pare e informe uma pool e sua carteira.</translation>
    </message>
</context>
<context>
    <name>adit::ui::BenchmarkDialog</name>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Salvar os resultados</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Pipeline: from job to checked share</source>
        <translation>Pipeline: do trabalho ao share verificado</translation>
    </message>
    <message>
        <source>Kernel: the device&apos;s own time</source>
        <translation>Kernel: só o tempo do dispositivo</translation>
    </message>
    <message>
        <source>A benchmark earns nothing. Any mining stops for it, and goes on afterwards.</source>
        <translation>Um benchmark não rende nada. A mineração para durante ele e continua depois.</translation>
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
        <translation>Segundos por rodada</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>Comparar com…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Warming up, then measuring…</source>
        <translation>Aquecendo para depois medir…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Compare with a saved run</source>
        <translation>Comparar com uma execução salva</translation>
    </message>
    <message>
        <source>With version rolling, where the algorithm has it</source>
        <translation>Com version rolling, se o algoritmo permitir</translation>
    </message>
    <message>
        <source>Rounds done</source>
        <translation>Rodadas concluídas</translation>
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
        <translation>Creditado pela pool</translation>
    </message>
    <message>
        <source>Shares accepted</source>
        <translation>Shares aceitos</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Consumo</translation>
    </message>
    <message>
        <source>Time range of the charts</source>
        <translation>Período dos gráficos</translation>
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
        <translation>7 dias</translation>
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
        <translation>Faixas</translation>
    </message>
    <message>
        <source>Temp.</source>
        <translation>Temp.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Sem minerar</translation>
    </message>
    <message>
        <source>A device needs attention</source>
        <translation>Verifique um dispositivo</translation>
    </message>
    <message>
        <source>Practising %1</source>
        <translation>Treino: %1</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>Minerando %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Aguardando trabalho</translation>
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
        <translation>Creditado, mas não pago</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Known once shares come in</source>
        <translation>Aparece quando houver shares</translation>
    </message>
    <message>
        <source>Below the usual range of luck:</source>
        <translation>Abaixo da variação da sorte:</translation>
    </message>
    <message>
        <source>Usual range of luck:</source>
        <translation>Variação normal da sorte:</translation>
    </message>
    <message>
        <source>Rejected: %1 · Stale: %2</source>
        <translation>Rejeitados: %1 · Atrasados: %2</translation>
    </message>
    <message>
        <source>Blocks found: %1</source>
        <translation>Blocos encontrados: %1</translation>
    </message>
    <message>
        <source>Lost in other ways: %1</source>
        <translation>Outras perdas: %1</translation>
    </message>
    <message>
        <source>Known while a GPU mines</source>
        <translation>Aparece ao minerar com GPU</translation>
    </message>
    <message>
        <source>%1 a day · %2 so far</source>
        <translation>%1/dia · total %2</translation>
    </message>
    <message>
        <source>No price is set</source>
        <translation>Preço não definido</translation>
    </message>
    <message>
        <source>mining and tuning</source>
        <translation>minerando e ajustando</translation>
    </message>
</context>
<context>
    <name>adit::ui::DevicesSection</name>
    <message>
        <source>Every device</source>
        <translation>Todos os dispositivos</translation>
    </message>
    <message>
        <source>Tune what is on Auto, while mining</source>
        <translation>Ajustar ao minerar o que estiver em Auto</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamanho do lote</translation>
    </message>
    <message>
        <source>The work in one launch. Smaller keeps a desktop smoother; larger wastes less between launches.</source>
        <translation>O trabalho de um lançamento. Menor deixa o sistema mais fluido; maior perde menos entre lançamentos.</translation>
    </message>
    <message>
        <source>blocks a lane</source>
        <translation>blocos/faixa</translation>
    </message>
    <message>
        <source>nonces</source>
        <translation>nonces</translation>
    </message>
    <message>
        <source>Register cap</source>
        <translation>Limite de registradores</translation>
    </message>
    <message>
        <source>Lower lets more threads run at once, but too low spills to slow memory.</source>
        <translation>Mais baixo permite mais threads de uma vez, mas baixo demais transborda para a memória lenta.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Faixas</translation>
    </message>
    <message>
        <source>The most hashes in progress at once. Fewer is slower, and for Argon2id takes less memory.</source>
        <translation>Máximo de hashes em andamento de uma vez. Menos é mais lento e, no Argon2id, usa menos memória.</translation>
    </message>
    <message>
        <source>VRAM limit</source>
        <translation>Limite de VRAM</translation>
    </message>
    <message>
        <source>Leaves memory to other programs. Argon2id&apos;s rate falls with it; the others need almost none.</source>
        <translation>Deixa memória para outros programas. O hashrate do Argon2id cai junto; os outros quase não a usam.</translation>
    </message>
    <message>
        <source>CPU threads</source>
        <translation>Threads da CPU</translation>
    </message>
    <message>
        <source>More is faster, and leaves less for you. Auto keeps one core free.</source>
        <translation>Mais é mais rápido e sobra menos para você. Auto deixa um núcleo livre.</translation>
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
        <translation>Em uso: %1</translation>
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
        <translation>O que o gráfico mostra</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>Imagem (PNG)…</translation>
    </message>
    <message>
        <source>Table (CSV)…</source>
        <translation>Tabela (CSV)…</translation>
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
        <translation>Faixas</translation>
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
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Shares accepted: %1, lost: %2</source>
        <translation>Shares aceitos: %1, perdidos: %2</translation>
    </message>
</context>
<context>
    <name>adit::ui::LanesPage</name>
    <message>
        <source>Lanes appear here while a device mines.</source>
        <translation>As faixas aparecem aqui enquanto um dispositivo minera.</translation>
    </message>
    <message>
        <source>Lanes: %1 · Batch: %2 · Registers: %3</source>
        <translation>Faixas: %1 · Lote: %2 · Registradores: %3</translation>
    </message>
    <message>
        <source>Each bar is one hash on its way. On a GPU they are staggered, and each holds only the memory that it has written so far.</source>
        <translation>Cada barra é um hash em andamento. Na GPU eles são escalonados, e cada um ocupa só a memória que já gravou.</translation>
    </message>
    <message>
        <source>A lane is a hash in progress. Only Argon2id&apos;s last long enough to be watched.</source>
        <translation>Uma faixa é um hash em andamento. Só as do Argon2id duram o bastante para serem vistas.</translation>
    </message>
    <message>
        <source>Memory pool of %1: %p% in use</source>
        <translation>Memória reservada (%1): %p% em uso</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Progress of each lane</source>
        <translation>Progresso de cada faixa</translation>
    </message>
    <message>
        <source>Memory pool in use</source>
        <translation>Memória reservada em uso</translation>
    </message>
</context>
<context>
    <name>adit::ui::LogPage</name>
    <message>
        <source>Everything</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Avisos e erros</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nada para mostrar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Which lines to show</source>
        <translation>Quais linhas mostrar</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
</context>
<context>
    <name>adit::ui::MainWindow</name>
    <message>
        <source>Progress of tuning</source>
        <translation>Progresso do ajuste</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Faixas</translation>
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
        <translation>Log</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Solve &amp;Blocks…</source>
        <translation>Resolver &amp;blocos…</translation>
    </message>
    <message>
        <source>Open a block file</source>
        <translation>Abrir um arquivo de blocos</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>&amp;Benchmark…</source>
        <translation>&amp;Benchmark…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configurações…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configurações…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;About Adit</source>
        <translation>&amp;Sobre o Adit</translation>
    </message>
    <message>
        <source>About Adit</source>
        <translation>Sobre o Adit</translation>
    </message>
    <message>
        <source>Adit %1 is a GPU miner that takes no fee and sends no telemetry. It is free software under the GPL, version 3 or later, and comes with no warranty.</source>
        <translation>O Adit %1 é um minerador para GPU que não cobra taxa nem envia telemetria. É software livre sob a GPL, versão 3 ou posterior, e não tem garantia.</translation>
    </message>
    <message>
        <source>Adit – Practice, which earns nothing</source>
        <translation>Adit – Treino, sem ganhos</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Não conectado</translation>
    </message>
    <message>
        <source>Tuning: about %1 left</source>
        <translation>Ajuste: faltam cerca de %1</translation>
    </message>
    <message>
        <source>Adit is still mining. Stop it, or quit, from this icon.</source>
        <translation>O Adit continua minerando. Pare ou saia por este ícone.</translation>
    </message>
</context>
<context>
    <name>adit::ui::Page</name>
    <message>
        <source>%1 blocks</source>
        <translation>%1 blocos</translation>
    </message>
    <message>
        <source>%1 nonces</source>
        <translation>%1 nonces</translation>
    </message>
    <message>
        <source>%1 (cap %2)</source>
        <translation>%1 (limite %2)</translation>
    </message>
</context>
<context>
    <name>adit::ui::PoolsSection</name>
    <message>
        <source>Add a Backup</source>
        <translation>Adicionar reserva</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Wallet or user</source>
        <translation>Carteira ou usuário</translation>
    </message>
    <message>
        <source>At a node, its RPC user</source>
        <translation>Em um nó, o usuário RPC</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>A maioria das pools não exige</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>Um nome para este computador</translation>
    </message>
    <message>
        <source>Exchange memo</source>
        <translation>Memo da corretora</translation>
    </message>
    <message>
        <source>Only if your exchange gave you one</source>
        <translation>Só se a corretora forneceu um</translation>
    </message>
    <message>
        <source>Solo address</source>
        <translation>Endereço solo</translation>
    </message>
    <message>
        <source>Where a node&apos;s blocks pay</source>
        <translation>Recebe pelos blocos de um nó</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Arquivo cookie</translation>
    </message>
    <message>
        <source>A node&apos;s, in place of a password</source>
        <translation>O de um nó, no lugar da senha</translation>
    </message>
    <message>
        <source>TLS fingerprint</source>
        <translation>Impressão digital TLS</translation>
    </message>
    <message>
        <source>SHA-256, for a self-signed pool</source>
        <translation>SHA-256, para certificado autoassinado</translation>
    </message>
    <message>
        <source>Verify the TLS certificate</source>
        <translation>Verificar o certificado TLS</translation>
    </message>
    <message>
        <source>Proxy for all pools</source>
        <translation>Proxy (todas as pools)</translation>
    </message>
    <message>
        <source>Backups take over while the pools above them are down. Adit goes back once those are well.</source>
        <translation>As reservas assumem enquanto as pools acima estão fora do ar. O Adit volta quando elas se recuperam.</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>Pools, em ordem</translation>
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
        <translation>&amp;Novo…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Novo perfil</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renomear…</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>Renomear perfil</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;xcluir…</translation>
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
        <translation>C&amp;olar linha de comando</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>&amp;Copiar como linha de comando</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Delete Profile</source>
        <translation>Excluir perfil</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;, with its pools and wallet?</source>
        <translation>Excluir “%1”, com suas pools e carteira?</translation>
    </message>
    <message>
        <source>Import Profiles</source>
        <translation>Importar perfis</translation>
    </message>
    <message>
        <source>Imported. Check the wallet, and enter any password again.</source>
        <translation>Importado. Confira a carteira e digite as senhas de novo.</translation>
    </message>
    <message>
        <source>Export Profile, Without Passwords</source>
        <translation>Exportar perfil, sem senhas</translation>
    </message>
    <message>
        <source>Copied. Put the password in place of %1.</source>
        <translation>Copiado. Coloque a senha no lugar de %1.</translation>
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
        <translation>Limite de carga</translation>
    </message>
    <message>
        <source>Devices rest between batches, so half the load gives half the rate and a smoother desktop.</source>
        <translation>Os dispositivos descansam entre lotes: metade da carga dá metade do hashrate e um sistema mais fluido.</translation>
    </message>
    <message>
        <source>Rest a card that reaches</source>
        <translation>Pausar a placa que chegar a</translation>
    </message>
    <message>
        <source>Temperature to pause at</source>
        <translation>Temperatura de pausa</translation>
    </message>
    <message>
        <source>until it is down to</source>
        <translation>até baixar para</translation>
    </message>
    <message>
        <source>Temperature to resume at</source>
        <translation>Temperatura de retomada</translation>
    </message>
    <message>
        <source>Adit changes no clocks, fans or power limits.</source>
        <translation>O Adit não altera clocks, ventoinhas nem limites de consumo.</translation>
    </message>
    <message>
        <source>Mine only once I have been away for</source>
        <translation>Minerar só após ausência de</translation>
    </message>
    <message>
        <source>Minutes away</source>
        <translation>Minutos de ausência</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>No effect: this desktop does not report it</source>
        <translation>Sem efeito: este ambiente não informa isso</translation>
    </message>
    <message>
        <source>Mine only on mains power</source>
        <translation>Minerar só quando ligado à tomada</translation>
    </message>
    <message>
        <source>No effect: this computer reports no battery</source>
        <translation>Sem efeito: nenhuma bateria detectada</translation>
    </message>
    <message>
        <source>Timetable: Adit mines in the marked hours. Click, drag or press Space to change them.</source>
        <translation>Horário: o Adit minera nas horas marcadas. Clique, arraste ou pressione Espaço para alterá-las.</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Horário</translation>
    </message>
</context>
<context>
    <name>adit::ui::SettingsDialog</name>
    <message>
        <source>Revert</source>
        <translation>Reverter</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>Configurações de %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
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
        <translation>&amp;Limites</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Geral</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>The settings are as they were</source>
        <translation>As configurações voltaram ao que eram</translation>
    </message>
    <message>
        <source>Before: %1. Measuring…</source>
        <translation>Antes: %1. Medindo…</translation>
    </message>
    <message>
        <source>Before: %1. After: %2 (%3%)</source>
        <translation>Antes: %1. Depois: %2 (%3%)</translation>
    </message>
</context>
<context>
    <name>adit::ui::SetupBar</name>
    <message>
        <source>Test Connection</source>
        <translation>Testar conexão</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Empty for Practice</source>
        <translation>Vazio para o Treino</translation>
    </message>
    <message>
        <source>stratum+tcp://host:port for a pool, or http://host:port for your own node. You can paste a pool&apos;s whole command line here.</source>
        <translation>stratum+tcp://host:port para uma pool, ou http://host:port para seu próprio nó. Você pode colar aqui toda a linha de comando de uma pool.</translation>
    </message>
    <message>
        <source>Frees the card&apos;s memory, and stays connected</source>
        <translation>Libera a memória da placa e mantém a conexão</translation>
    </message>
    <message>
        <source>P&amp;rofile</source>
        <translation>P&amp;erfil</translation>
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
        <translation>&amp;Carteira</translation>
    </message>
    <message>
        <source>Filled in from the command line</source>
        <translation>Preenchido a partir da linha de comando</translation>
    </message>
    <message>
        <source>Filled in from the command line, without %1</source>
        <translation>Preenchido a partir da linha de comando, sem %1</translation>
    </message>
    <message>
        <source>Practice needs none</source>
        <translation>O Treino não precisa</translation>
    </message>
    <message>
        <source>Your payout address</source>
        <translation>Seu endereço de pagamento</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Pa&amp;rar</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>With the exchange memo %1</source>
        <translation>Com o memo da corretora %1</translation>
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
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latência</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The pool&apos;s reason</source>
        <translation>Motivo da pool</translation>
    </message>
    <message>
        <source>Difficulty asked: %1</source>
        <translation>Dificuldade exigida: %1</translation>
    </message>
    <message>
        <source>No shares yet. A share is a hash good enough for the pool to count as proof of your work.</source>
        <translation>Ainda não há shares. Um share é um hash bom o bastante para a pool contar como prova do seu trabalho.</translation>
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
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Save the nonces</source>
        <translation>Salvar os nonces</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Solve Blocks</source>
        <translation>Resolver blocos</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lendo o arquivo…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Done in %1 s.</source>
        <translation>Concluído em %1 s.</translation>
    </message>
    <message>
        <source>Blocks with no solution: %1</source>
        <translation>Blocos sem solução: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Blocks done</source>
        <translation>Blocos concluídos</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveModel</name>
    <message>
        <source>no solution</source>
        <translation>sem solução</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>Nonces tried</source>
        <translation>Nonces testados</translation>
    </message>
    <message>
        <source>Lowest nonce</source>
        <translation>Menor nonce</translation>
    </message>
</context>
<context>
    <name>adit::ui::Tray</name>
    <message>
        <source>Show Adit</source>
        <translation>Mostrar o Adit</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Sem minerar</translation>
    </message>
    <message>
        <source>Practice, which earns nothing: %1</source>
        <translation>Treino, sem ganhos: %1</translation>
    </message>
    <message>
        <source>Mining: %1</source>
        <translation>Minerando: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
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
        <translation>O Adit ajusta cada GPU enquanto minera e guarda o resultado. Comece a minerar para vê-lo aqui.</translation>
    </message>
    <message>
        <source>Not tuned: it runs with the defaults.</source>
        <translation>Sem ajuste: usa os valores padrão.</translation>
    </message>
    <message>
        <source>Compiling candidates. Mining goes on meanwhile.</source>
        <translation>Compilando candidatos. Enquanto isso, a mineração continua.</translation>
    </message>
    <message>
        <source>Trying candidates in turn, while mining. Gain so far: %1%</source>
        <translation>Testando candidatos um a um durante a mineração. Ganho até agora: %1%</translation>
    </message>
    <message>
        <source>Tuned. Nothing beat the default by more than the noise.</source>
        <translation>Ajustado. Nada superou o padrão além do ruído.</translation>
    </message>
    <message>
        <source>Tuned: %1, which is %2% over the default.</source>
        <translation>Ajustado: %1, %2% acima do padrão.</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Faltam cerca de %1</translation>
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
        <translation>Progresso do ajuste</translation>
    </message>
</context>
<context>
    <name>adit::ui::Welcome</name>
    <message>
        <source>Try Practice</source>
        <translation>Experimentar o Treino</translation>
    </message>
    <message>
        <source>Welcome to Adit</source>
        <translation>Boas-vindas ao Adit</translation>
    </message>
    <message>
        <source>See how fast it goes</source>
        <translation>Veja a velocidade</translation>
    </message>
    <message>
        <source>Practice is a pool inside Adit. It checks every share, needs no wallet, and earns nothing.</source>
        <translation>O Treino é uma pool dentro do Adit. Verifica cada share, não precisa de carteira e não rende nada.</translation>
    </message>
    <message>
        <source>Mine for real</source>
        <translation>Minere de verdade</translation>
    </message>
    <message>
        <source>Above, pick the coin, then enter your pool and your wallet, or paste the pool&apos;s whole command line. Test the connection, and start.</source>
        <translation>Acima, escolha a moeda e informe sua pool e sua carteira, ou cole toda a linha de comando da pool. Teste a conexão e inicie.</translation>
    </message>
    <message>
        <source>Enter a Pool</source>
        <translation>Informar uma pool</translation>
    </message>
    <message>
        <source>Looking for graphics cards…</source>
        <translation>Procurando placas de vídeo…</translation>
    </message>
</context>
</TS>
