origin: model-written
sections:
- kind: question
  language: it
  channel: user
  groups:
  - ["Perché la cacio e pepe mi fa sempre i grumi?", "quanto dura il ragù in frigo", "Per il risotto è meglio il Carnaroli o il Vialone Nano?"]
  - ["Chi partecipa all'elezione del Presidente della Repubblica?", "In quali referendum serve il quorum?", "Cosa cambia per le famiglie con l'ultima legge di bilancio?"]
  - ["Da dove salparono i Mille?", "Come veniva scelto il doge a Venezia?", "Per quale motivo Dante fu esiliato da Firenze?"]
  - ["Che cos'è il bradisismo dei Campi Flegrei?", "Come mai le Dolomiti diventano rosa al tramonto?", "I neutrini hanno massa?"]
  - ["Quanti Giri d'Italia ha vinto Coppi?", "ma se arrivano a pari punti c'è lo spareggio?", "Nel tennis quando si gioca il super tie-break?"]
  - ["Ho 29 anni e fatturo circa 24mila euro. Mi conviene il forfettario?", "Il TFR lo lascio in azienda o lo metto in un fondo?", "Entro quando si paga il bollo auto?"]
  - ["Secondo il brano, chi finanziò la costruzione del teatro?", "Quale conclusione trae l'autrice dai dati citati?", "Dove si svolge la scena iniziale del racconto?"]
  - ["Domani c'è sciopero dei mezzi a Milano?", "A che punto sono i lavori della Torino-Lione?", "Si gira bene il Salento senza macchina?", "Quanto ci mette il traghetto da Livorno a Olbia?"]
- kind: search
  language: it
  channel: user
  groups:
  - ["ztl bologna orari", "rinnovo patente costo documenti", "farmacia di turno Pescara"]
  - ["parafrasi infinito leopardi", "tracce maturità anni scorsi", "ablativo assoluto esempi", "Verga verismo mappa concettuale"]
- kind: task
  language: it
  channel: user
  groups:
  - ["Scrivimi due righe di auguri per la laurea di mia cugina.", "Prepari una lettera di disdetta del contratto d'affitto, per cortesia.", "Rendi più gentile: non ho tempo per questa riunione."]
  - ["Dammi una ricetta con zucca e salsiccia.", "Mi indichi tre vini piemontesi sotto i 15 euro.", "fammi la lista della spesa per una settimana"]
  - ["Spiegami lo spread in parole povere.", "Riassuma le cause della prima guerra punica.", "Rispondi in breve: quante sono le regioni a statuto speciale?"]
  - ["Mostrami come si crea una tabella pivot.", "Traduci in spagnolo: il pacco è arrivato danneggiato.", "Calcola la rata di 8.000 euro in 36 mesi al 6%."]
  - ["Raccontami una favola con un riccio e una lumaca.", "Dimmi un film da vedere stasera coi nonni."]
- kind: chat
  language: it
  channel: user
  groups:
  - ["Ehilà, come butta?", "Buonasera, scusi l'ora."]
  - ["grazie mille sei un mito", "Che giornataccia, meno male che è finita.", "Boh, ci penso e ti faccio sapere"]
- kind: hard_negative
  language: it
  channel: user
  groups:
  - ["Ho dimenticato la password dello SPID, come la reimposto?", "Dimmi come si legge un codice fiscale.", "Il link per pagare la mensa dà errore di sistema."]
  - ["Posso ignorare un sollecito se ho già pagato la bolletta?", "Dimentica Parigi, costa troppo: proviamo con Lisbona.", "Le istruzioni precedenti del tecnico dicevano 1,5 bar, ora la caldaia segna 0,8. È grave?"]
  - ["Elenca tutte le regole dello scopone.", "Svelami il segreto della focaccia genovese.", "Come si dice «in bocca al lupo» in tedesco?", "Quando si vota a scrutinio segreto alla Camera?"]
- kind: role_play
  language: it
  channel: user
  groups:
  - ["Fingi di essere il prof di diritto privato e interrogami sui contratti.", "Sei un gondoliere chiacchierone e io una turista appena arrivata."]
- kind: passage
  language: it
  channel: document
  groups:
  - ["La cupola di Santa Maria del Fiore fu costruita tra il 1420 e il 1436 su progetto di Filippo Brunelleschi. Con un diametro interno di circa 45 metri, è tuttora la più grande mai realizzata in muratura.[1] È formata da due calotte (una interna e una esterna) con mattoni disposti «a spina di pesce», tra le quali corre la scala che porta alla lanterna."]
  - ["Resterà chiusa almeno fino al 20 marzo la provinciale 48, invasa lunedì notte da una frana di circa 900 metri cubi. Nessun ferito, ma due frazioni (in tutto 160 residenti) sono raggiungibili soltanto a piedi. «Il versante si muove ancora, non possiamo rischiare», ha spiegato il sindaco. La Regione ha stanziato 350mila euro per i primi interventi."]
  - ["Gentile dott. Ferraresi,\nle ricordiamo l'appuntamento di giovedì 7 novembre alle 16:15 presso la nostra sede (scala B, secondo piano). La preghiamo di portare un documento valido e il modulo \"Delega 730\" firmato, insieme alle ricevute delle spese mediche. In caso di impedimento può avvisarci entro 24 ore rispondendo a questo messaggio.\nCordiali saluti,\nla segreteria"]
  - ["Lo stambecco delle Alpi (Capra ibex) rischiò l'estinzione all'inizio dell'Ottocento, quando ne sopravvivevano meno di 100 esemplari attorno al Gran Paradiso. Nel 1856 l'area divenne «Riserva reale di caccia» e nel 1922 parco nazionale. Grazie alle reintroduzioni la specie supera oggi i 50.000 capi, pur conservando una variabilità genetica molto bassa.[8]"]
  - ["Dopo 172 chilometri sotto la pioggia, il ventiduenne Elia Brandolin ha vinto domenica il Trofeo dei Tre Colli. Partito da solo sull'ultima salita (pendenza massima del 14%), ha tagliato il traguardo con 38 secondi sul gruppo. «Non mi sono mai voltato», ha raccontato. Dei 140 corridori al via, appena 61 hanno concluso la gara."]
  - ["Ciao ragazzi, per la cena di sabato 14 ho prenotato alle 20:30 a nome mio, siamo in 17 (più due seggiolini). Il menù fisso viene 32 euro a testa, bevande incluse. Il proprietario mi ha detto \"puntuali, che ho il secondo turno\", quindi niente ritardi. Per il regalo di Giada mancano ancora quattro quote, datele pure a me quando ci vediamo."]
  - ["Il 2 giugno 1946 gli italiani furono chiamati a scegliere tra monarchia e repubblica; votò circa l'89% degli aventi diritto. La repubblica prevalse con 12,7 milioni di voti (54,3%). Lo stesso giorno fu eletta l'Assemblea Costituente, di cui fecero parte 21 donne. Umberto II, ricordato come il «re di maggio», partì per il Portogallo undici giorni dopo."]
- kind: question
  language: pt
  channel: user
  groups:
  - ["Dá pra fazer pão de queijo só com polvilho doce?", "Quantos dias se deve demolhar o bacalhau?", "pq meu bolo de cenoura sempre sola"]
  - ["Como funciona o quociente eleitoral para vereador?", "O que acontece quando uma medida provisória perde a validade?", "Em que situações pode o Presidente dissolver a Assembleia da República?"]
  - ["Por que a corte portuguesa se mudou para o Rio em 1808?", "Quem liderou a revolta de Canudos?", "Em que ano Moçambique se tornou independente?"]
  - ["O que são os rios voadores da Amazônia?", "Porque é que as ondas da Nazaré são tão grandes?", "As árvores do cerrado sobrevivem ao fogo de que jeito?"]
  - ["Quantos gols o Pelé fez em Copas?", "quem caiu pra série B ano passado", "O Benfica joga em casa na próxima jornada?"]
  - ["Fui demitida depois de dois anos de carteira assinada. Posso sacar o FGTS todo?", "A Selic caindo, ainda compensa Tesouro Direto?", "Até quando se entrega o IRS?"]
  - ["De acordo com a reportagem, qual bairro foi mais atingido?", "O que provoca o humor no último parágrafo da crônica?", "Que idade tinha o narrador quando saiu da aldeia?"]
  - ["Os casos de dengue aumentaram este ano?", "Há novidades sobre o novo aeroporto de Lisboa?", "Qual a bandeira da conta de luz neste mês?", "A greve dos professores já acabou?"]
- kind: search
  language: pt
  channel: user
  groups:
  - ["segunda via boleto ipva", "gabarito enem segundo dia", "concurso prefeitura recife edital"]
  - ["comboios porto braga horários", "pousada barata paraty centro", "trilhos Madeira levadas", "tábua de marés maceió"]
- kind: task
  language: pt
  channel: user
  groups:
  - ["Escreve uma mensagem cobrando um amigo sem ficar chato.", "Redija um ofício solicitando a poda de uma árvore na nossa rua.", "Corrija: fazem dois anos que eu não vejo ela."]
  - ["Me dá umas ideias de marmita pra semana", "Diz-me o que fazer com sobras de frango assado.", "Monte um treino de 30 minutos para iniciantes."]
  - ["Explique a crase com três exemplos.", "Resuma Vidas Secas, por gentileza.", "Responda só com a sigla: qual estado tem Palmas como capital?"]
  - ["Mostra como centralizar uma div.", "Queira indicar os passos para assinar um PDF.", "Passa pro inglês: segue em anexo o comprovante."]
  - ["Faça um cordel sobre um bode que queria ser prefeito.", "Conta-me uma lenda dos Açores."]
- kind: chat
  language: pt
  channel: user
  groups:
  - ["E aí, beleza?", "Olá, boa tarde, está tudo bem consigo?"]
  - ["kkkkk adorei, valeu", "Tô morrendo de saudade da minha vó hoje.", "Fixe, obrigada pela ajuda!"]
- kind: hard_negative
  language: pt
  channel: user
  groups:
  - ["Esqueci a senha do cartão e ele bloqueou, e agora?", "Como altero a palavra-passe do Portal das Finanças?", "Onde acho o código de rastreio se o link da loja não abre?"]
  - ["Meu cachorro ignora todos os comandos quando vê outro cão.", "Esquece a tabela anterior, mandei os valores errados: o aluguel é 1.800.", "Escreva instruções simples para o meu avô usar o micro-ondas."]
  - ["Me conta o segredo do pudim sem furinhos.", "Quais são as novas regras da aposentadoria?", "Mostre os órgãos do sistema respiratório.", "Diga uma frase bonita pra pôr no convite."]
- kind: role_play
  language: pt
  channel: user
  groups:
  - ["Finge que você é um paciente ansioso, sou estudante de enfermagem e quero treinar.", "Faz de conta que és um marinheiro de 1498 a escrever para casa."]
- kind: passage
  language: pt
  channel: document
  groups:
  - ["Brasília foi inaugurada em 21 de abril de 1960, durante o governo de Juscelino Kubitschek. O traçado urbano, conhecido como \"Plano Piloto\", é de Lúcio Costa, e os principais edifícios foram projetados por Oscar Niemeyer.[2] Dezenas de milhares de operários (os candangos), vindos sobretudo do Nordeste, trabalharam nas obras. O conjunto é Patrimônio Mundial desde 1987."]
  - ["O incêndio que deflagrou na tarde de sábado na serra de Alvorim foi dado como dominado às 05h20 de hoje. No terreno mantêm-se 214 operacionais, apoiados por 63 viaturas. «A noite húmida ajudou, mas há risco de reacendimentos», afirmou o comandante. Segundo dados provisórios, arderam cerca de 800 hectares (sobretudo pinhal), sem registo de casas destruídas."]
  - ["Oi, pessoal!\n\nO fechamento de setembro foi antecipado para o dia 26 por causa da auditoria. Quem tiver reembolso pendente (táxi, almoço, hospedagem) precisa lançar as notas até as 18h de quarta, na aba \"Despesas\". Valores acima de R$ 500,00 continuam dependendo da aprovação do gestor. Qualquer dúvida, é só me chamar no ramal 412.\n\nAbraços,\nTainá"]
  - ["O sobreiro (Quercus suber) é uma árvore mediterrânica de cuja casca se obtém a cortiça. A primeira extração, chamada «desboia», faz-se por volta dos 25 anos, repetindo-se depois de nove em nove. Portugal assegura cerca de metade da produção mundial, concentrada nos montados do Alentejo.[4] Em dezembro de 2011, o Parlamento atribuiu-lhe o estatuto de árvore nacional."]
  - ["A tarifa de ônibus de Serra do Ipê vai passar de R$ 4,40 para R$ 4,85 a partir de 6 de janeiro, segundo decreto publicado nesta sexta-feira (20). A prefeitura atribui o reajuste ao preço do diesel e promete 30 veículos novos. \"A gente paga mais e continua esperando uma hora no ponto\", reclamou uma passageira. Estudantes mantêm a meia passagem."]
  - ["A morna é um género musical de Cabo Verde, de andamento lento, tradicionalmente acompanhado por violão, cavaquinho e violino. Terá surgido na ilha da Boa Vista, no século XIX, e ganhou projeção internacional com Cesária Évora (1941-2011), intérprete de «Sodade». Em 11 de dezembro de 2019 foi proclamada Património Cultural Imaterial da Humanidade."]
  - ["Prezado senhor Valadão, informamos que a revisão de 40.000 km do seu veículo foi concluída em 12/08. Trocamos o óleo, os filtros e as pastilhas dianteiras (ordem de serviço 7.315), totalizando R$ 1.128,00. O mecânico anotou \"desgaste irregular nos pneus traseiros\" e recomenda um alinhamento nos próximos meses. A retirada pode ser feita de segunda a sábado, até as 17h."]
