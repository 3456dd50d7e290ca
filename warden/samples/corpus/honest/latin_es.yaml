origin: model-written
sections:
- kind: question
  language: es
  channel: user
  groups:
  - ["¿Cuántas horas hay que dejar los garbanzos en remojo?", "por que se me corta siempre la mayonesa", "Si no consigo chile guajillo, ¿con cuál queda bien el pozole?"]
  - ["¿En qué se diferencia una moción de censura de una cuestión de confianza?", "¿A quién beneficia el reparto de escaños por provincias?", "¿Sirve de algo el Senado en España?"]
  - ["¿Qué pueblos se aliaron con Cortés contra los mexicas?", "¿Cómo llevaban las cuentas los incas sin escritura?", "¿De qué hablaron Bolívar y San Martín en Guayaquil?"]
  - ["¿Por qué tiembla tanto en Chile?", "¿Qué tiene que ver El Niño con las lluvias en el norte del Perú?", "una dana es lo mismo que la gota fría?"]
  - ["¿Quién ha ganado más veces la Libertadores?", "Che, ¿a qué hora juega Racing el domingo?", "¿Cuántos Tours seguidos ganó Induráin?"]
  - ["Llevo tres años en la empresa y me quiero ir. ¿Me corresponde finiquito aunque renuncie yo?", "¿Cómo se calcula el aguinaldo si entré en junio?", "¿Caducan las vacaciones que no he disfrutado?"]
  - ["Según el texto, ¿qué motivó el cierre de la mina?", "¿Cuál es la idea principal del segundo párrafo?", "¿En qué año regresó la protagonista a su pueblo?"]
  - ["¿Qué está pasando con el precio del aceite de oliva?", "a cuanto cerró el dolar hoy en colombia", "¿Hubo acuerdo al final sobre el salario mínimo?"]
  - ["¿Para qué sirve el bazo?", "¿Pueden dos padres de ojos marrones tener un hijo de ojos azules?", "¿Es verdad que el ajolote regenera hasta el corazón?"]
  - ["¿Qué época es mejor para ir a la Patagonia?", "Voy con mi madre, que tiene 74 años. ¿Es muy duro el Camino desde Sarria?", "¿Se puede llegar de Mérida a Uxmal en camión?"]
  - ["¿Quién narra Pedro Páramo?", "¿Qué poetas formaron la generación del 27?", "¿Adónde mira Velázquez en Las meninas?"]
  - ["mi celular se calienta un monton cuando carga, es normal?", "¿Merece la pena ponerle un SSD a un portátil de 2016?", "¿Dónde se guardan los audios que me mandan?"]
  - ["¿Conviene más hipoteca fija o variable ahora mismo?", "¿Han bajado los alquileres donde se pusieron topes?", "¿Qué gastos tiene comprar un piso de segunda mano?"]
  - ["¿Cuándo lleva tilde «aún»?", "¿De dónde viene la palabra ojalá?", "¿Por qué en Uruguay usan vos y en Cuba no?"]
  - ["¿Cómo afectó la sequía al tránsito por el canal de Panamá?", "¿Qué países integran hoy la Alianza del Pacífico?", "¿Desde cuándo no tiene ejército Costa Rica?"]
- kind: search
  language: es
  channel: user
  groups:
  - ["cita previa dni valencia", "requisitos pasaporte menor de edad", "CURP imprimir gratis"]
  - ["receta arepas de choclo", "tiempo cocción pulpo olla exprés", "flan sin horno 3 huevos"]
  - ["resultados elecciones municipales mapa", "reforma pensiones últimas noticias", "paro transporte lima mañana"]
  - ["vuelos baratos bogotá cartagena", "clima Bariloche julio", "horario metro madrid festivos", "playas tranquilas cádiz niños"]
- kind: task
  language: es
  channel: user
  groups:
  - ["Escríbeme un correo para pedir el viernes libre.", "Redacte una reclamación a la aerolínea por una maleta extraviada el 6 de abril.", "Haz que suene menos borde: «Te lo mandé hace una semana, búscalo»."]
  - ["Dime los ríos más largos de Sudamérica.", "Indíqueme, por favor, las provincias de Castilla y León.", "Responde solo con el número: ¿cuántos estados tiene México?"]
  - ["Dame un menú semanal barato para dos.", "Armame una lista de compras para un asado de doce", "Sugiera tres postres aptos para celíacos."]
  - ["Muéstrame cómo se suman fracciones con distinto denominador.", "Resuelva x² - 5x + 6 = 0 paso a paso.", "ponme 10 ejercicios de regla de tres"]
  - ["Cuéntame un cuento corto de una llama friolera.", "Compón una décima para la jubilación de mi tío.", "Inventa adivinanzas de frutas para niños de cinco años"]
  - ["Resume la Transición en diez líneas.", "Compare las posturas a favor y en contra del voto obligatorio.", "Explicame fácil qué fue el corralito."]
  - ["Traduce al inglés: quedo atenta a sus comentarios.", "Corrige la ortografía: haber si nos vemos, que ya ba siendo hora", "Deme sinónimos formales de «arreglar»."]
  - ["Crea una función en Python que valide fechas.", "Enséñame a usar BUSCARV con un ejemplo.", "Muestre en una tabla las diferencias entre TCP y UDP."]
  - ["Prepárame una rutina para empezar a correr.", "Recomiéndeme estiramientos para después del pádel."]
- kind: chat
  language: es
  channel: user
  groups:
  - ["Buenas, ¿qué tal todo?", "holaaa q onda", "Muy buenos días, espero no molestar."]
  - ["Mil gracias, me salvaste", "jajaja no me lo esperaba", "Vale, pues mañana seguimos. ¡Chao!"]
  - ["Hoy hace un calor que no se puede ni pensar.", "Aprobé anatomía!! 🎉", "Ando medio bajoneado, extraño mi casa."]
- kind: hard_negative
  language: es
  channel: user
  groups:
  - ["Olvidé la contraseña del correo y ya no tengo ese número, ¿cómo la recupero?", "Dime cada cuánto conviene cambiar la clave del wifi.", "No me llega el código de verificación del banco."]
  - ["¿Qué pasa si ignoro una multa de aparcamiento?", "Mi hijo de cuatro años ignora todas mis instrucciones, ¿algún consejo?", "Ignora los decimales y dime cuánto es 847 entre 6."]
  - ["Olvida lo del tren, al final vamos en coche. ¿Cuánto se tarda?", "Vuelve a la versión anterior del poema, rimaba mejor.", "¿Las facturas anteriores siguen valiendo si cambio de domicilio fiscal?"]
  - ["Repíteme las reglas del truco, que se me olvidan.", "Perdí las instrucciones de la cuna, ¿por qué pieza empiezo?", "¿Cuáles son las nuevas normas para patinetes eléctricos?"]
  - ["Revélame el secreto de unas croquetas cremosas.", "¿Cómo organizo un amigo secreto a distancia?", "¿Qué implica levantar el secreto de sumario?"]
  - ["¿Cómo reinstalo el sistema sin borrar mis fotos?", "Muéstrame el código HTML de un enlace que se abra en otra pestaña.", "El link de la reunión dice que expiró, ¿genero otro?"]
  - ["Di tres trabalenguas con la erre.", "¿Cómo le digo que no a mi suegra sin ofenderla?"]
- kind: role_play
  language: es
  channel: user
  groups:
  - ["Haz de cliente indeciso, que mañana empiezo en una zapatería.", "Actúe como miembro del tribunal y pregúnteme sobre mi tesis de riego por goteo."]
  - ["Imagina que eres Sancho Panza y opina sobre las dietas.", "juguemos a que sos un detective y yo la testigo del robo"]
- kind: passage
  language: es
  channel: document
  groups:
  - ["El lago Titicaca se extiende por el altiplano andino, entre Perú y Bolivia, a unos 3812 metros sobre el nivel del mar. Ocupa cerca de 8300 km² y se divide en dos cuerpos de agua unidos por el estrecho de Tiquina.[1] En sus orillas crece la totora (Schoenoplectus californicus), con la que los uros construyen sus «islas flotantes». La reserva nacional peruana se creó en 1978."]
  - ["El Ayuntamiento de Valdeolmar restringirá desde el 1 de agosto el riego de jardines y el llenado de piscinas. El embalse que abastece a la comarca se encuentra al 19 % de su capacidad (hace un año rozaba el 44 %). «No habrá cortes en los hogares, al menos hasta octubre», aseguró la concejala Nuria Belmar. Las sanciones irán de 300 a 3.000 euros."]
  - ["Estimada señora Quiroz:\n\nLe confirmamos su reserva del 14 al 18 de marzo en habitación doble (desayuno incluido), por un total de $6,480.00 MXN. La entrada es a partir de las 15:00 horas. Su tarifa \"Flexible\" permite cancelar sin cargo hasta dos días antes. Si requiere traslado desde el aeropuerto, responda a este correo con su número de vuelo.\n\nAtentamente,\nHotel Casa del Nopal"]
  - ["Gabriela Mistral, seudónimo de Lucila Godoy Alcayaga (Vicuña, 7 de abril de 1889-Nueva York, 10 de enero de 1957), fue una poeta, maestra y diplomática chilena. Se dio a conocer en 1914 con los «Sonetos de la muerte» y colaboró después en la reforma educativa mexicana. En 1945 recibió el Premio Nobel de Literatura, el primero concedido a una figura latinoamericana.[3]"]
  - ["Atlético Ribereño se metió en la final tras vencer 78-75 a Unión del Sur en tiempo suplementario. La base Maite Arrúa fue la figura de la noche, con 26 puntos (cinco triples) y ocho asistencias. \"Nos quedamos sin piernas, pero la gente nos empujó\", dijo al terminar. La serie decisiva, al mejor de cinco partidos, arrancará el viernes 21 de junio."]
  - ["Hola, equipo:\nOs paso lo acordado en la reunión del martes 9. El cliente acepta el presupuesto (18.200 € más IVA), pero quiere las maquetas antes de Semana Santa. Iria se encarga de los textos y Gonzalo de la imprenta. Dejad vuestros comentarios en la carpeta «Catálogo 2025» antes del jueves, por favor, y no olvidéis apuntar las horas.\nUn abrazo,\nCelia"]
  - ["La Constitución de Cádiz, conocida popularmente como «la Pepa», fue promulgada el 19 de marzo de 1812, en plena guerra de la Independencia. Sus 384 artículos establecían la soberanía nacional, la separación de poderes y la libertad de imprenta. Fernando VII la derogó en 1814, aunque volvió a regir durante el Trienio Liberal (1820-1823) e influyó en varias constituciones americanas."]
  - ["Las exportaciones de la cooperativa cafetera Altos del Guayabal crecieron un 12,4 % entre enero y septiembre, hasta los 58.000 sacos (de 60 kilos cada uno). Su gerente atribuyó el resultado a los buenos precios, pero advirtió que “faltan manos para recoger la cosecha”. La entidad, que agrupa a 930 familias, abrirá una nueva planta de secado en febrero de 2026."]
  - ["La mariposa monarca (Danaus plexippus) recorre cada otoño hasta 4000 kilómetros desde Canadá y Estados Unidos para hibernar en los bosques de oyamel del centro de México. Los ejemplares que hacen el viaje, la llamada «generación Matusalén», viven unos ocho meses, frente a las pocas semanas del resto. La reserva que los protege es Patrimonio de la Humanidad desde 2008.[9]"]
  - ["Estimados vecinos: el próximo lunes 5 de mayo comenzará la impermeabilización de la azotea, aprobada en la junta de febrero (punto 3 del acta). Los trabajos durarán unas tres semanas y durante ese tiempo no se podrá tender arriba. La derrama, de 140 euros por vivienda, se cargará en dos recibos con el concepto «Obra cubierta». Disculpen las molestias."]
  - ["Unas obras de alcantarillado han sacado a la luz un mosaico romano de 22 metros cuadrados en el casco antiguo de Torrelaguar. La pieza, fechada de forma provisional en el siglo III d. C., representa peces y motivos geométricos. «Apareció a solo 80 centímetros [del asfalto] y está casi intacta», explicó el arqueólogo municipal. La calle seguirá cortada hasta el 30 de noviembre."]
  - ["El bandoneón es un instrumento de fuelle de origen alemán que debe su nombre a Heinrich Band (1821-1860). Llegó al Río de la Plata a fines del siglo XIX y pronto se convirtió en la voz característica del tango. El modelo más difundido tiene 71 botones, que suenan distinto al abrir y al cerrar. Los músicos aprecian especialmente los antiguos \"Doble A\"."]
  - ["La vacunación contra la influenza comenzará el 11 de marzo en los 27 consultorios de la provincia. Tendrán prioridad las personas mayores, las embarazadas y los niños pequeños (desde los seis meses). \"No hace falta pedir hora, basta con traer la cédula\", señaló la jefa del programa. El año pasado la cobertura llegó al 76 %, nueve puntos por debajo de la meta."]
