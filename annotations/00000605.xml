<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sizden benimle birlikte küçük bir şey denemenizi rica edeceğim</Text><BeginOffset>32</BeginOffset><EndOffset>94</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derin bir nefes alın ve onu tutun</Text><BeginOffset>96</BeginOffset><EndOffset>129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>117</BeginOffset><EndOffset>119</EndOffset></Span></Conn>
    <Arg1><Span><Text>Derin bir nefes alın</Text><BeginOffset>96</BeginOffset><EndOffset>116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu tutun</Text><BeginOffset>120</BeginOffset><EndOffset>129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Derin bir nefes alın ve onu tutun</Text><BeginOffset>96</BeginOffset><EndOffset>129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık otuz saniye içinde göğsünüzün ortasında rahatsız edici bir baskı hissetmeye başlayacaksınız</Text><BeginOffset>131</BeginOffset><EndOffset>231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yaklaşık otuz saniye içinde göğsünüzün ortasında rahatsız edici bir baskı hissetmeye başlayacaksınız</Text><BeginOffset>131</BeginOffset><EndOffset>231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kafanızın içindeki bir ses size havanızın bittiğini ve ölmek üzere olduğunuzu söyleyecek</Text><BeginOffset>233</BeginOffset><EndOffset>321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>285</BeginOffset><EndOffset>287</EndOffset></Span></Conn>
    <Arg1><Span><Text>havanızın bittiğini</Text><BeginOffset>265</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölmek üzere olduğunuzu</Text><BeginOffset>288</BeginOffset><EndOffset>310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kafanızın içindeki bir ses size havanızın bittiğini ve ölmek üzere olduğunuzu söyleyecek</Text><BeginOffset>233</BeginOffset><EndOffset>321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ses yalan söylüyor</Text><BeginOffset>323</BeginOffset><EndOffset>343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O ses yalan söylüyor</Text><BeginOffset>323</BeginOffset><EndOffset>343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir serbest dalışçıyım ve yetişkin hayatımın büyük bir kısmını o sesle pazarlık ederek geçirdim</Text><BeginOffset>345</BeginOffset><EndOffset>444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>372</BeginOffset><EndOffset>374</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir serbest dalışçıyım</Text><BeginOffset>345</BeginOffset><EndOffset>371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yetişkin hayatımın büyük bir kısmını o sesle pazarlık ederek geçirdim</Text><BeginOffset>375</BeginOffset><EndOffset>444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ederek</Text><BeginOffset>429</BeginOffset><EndOffset>435</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>436</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve yetişkin hayatımın büyük bir kısmını o sesle pazarlık ederek</Text><BeginOffset>372</BeginOffset><EndOffset>435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir serbest dalışçıyım ve yetişkin hayatımın büyük bir kısmını o sesle pazarlık ederek geçirdim</Text><BeginOffset>345</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu arada, artık nefes alabilirsiniz</Text><BeginOffset>446</BeginOffset><EndOffset>481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu arada, artık nefes alabilirsiniz</Text><BeginOffset>446</BeginOffset><EndOffset>481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu spora oldukça geç, otuz dört yaşında başladım</Text><BeginOffset>496</BeginOffset><EndOffset>544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu spora oldukça geç, otuz dört yaşında başladım</Text><BeginOffset>496</BeginOffset><EndOffset>544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dönemde bir sigorta şirketinin hasar bölümünde çalışıyordum ve haftada iki ya da üç kez panik atak geçiriyordum</Text><BeginOffset>546</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>608</BeginOffset><EndOffset>610</EndOffset></Span></Conn>
    <Arg1><Span><Text>O dönemde bir sigorta şirketinin hasar bölümünde çalışıyordum</Text><BeginOffset>546</BeginOffset><EndOffset>607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haftada iki ya da üç kez panik atak geçiriyordum</Text><BeginOffset>611</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve haftada iki ya da üç kez panik atak geçiriyordum</Text><BeginOffset>608</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ataklar asansörlerde, toplantılarda, süpermarketin kasa kuyruğunda, hiçbir uyarı olmadan geliyordu</Text><BeginOffset>661</BeginOffset><EndOffset>759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ataklar asansörlerde, toplantılarda, süpermarketin kasa kuyruğunda, hiçbir uyarı olmadan geliyordu</Text><BeginOffset>661</BeginOffset><EndOffset>759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktorum nefesimi kontrol etmeyi öğrenmem için bir kursa gitmemi önerdi</Text><BeginOffset>761</BeginOffset><EndOffset>832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>803</BeginOffset><EndOffset>807</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kursa gitmemi önerdi</Text><BeginOffset>808</BeginOffset><EndOffset>832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nefesimi kontrol etmeyi öğrenmem</Text><BeginOffset>770</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Doktorum nefesimi kontrol etmeyi öğrenmem için bir kursa gitmemi önerdi</Text><BeginOffset>761</BeginOffset><EndOffset>832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanırım onun aklındaki şey yogaydı</Text><BeginOffset>834</BeginOffset><EndOffset>868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>870</BeginOffset><EndOffset>873</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sanırım onun aklındaki şey yogaydı</Text><BeginOffset>834</BeginOffset><EndOffset>868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yoga sınıfı doluydu ve aynı spor merkezinin havuzunda başka bir kurs vardı</Text><BeginOffset>874</BeginOffset><EndOffset>948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>894</BeginOffset><EndOffset>896</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama yoga sınıfı doluydu</Text><BeginOffset>870</BeginOffset><EndOffset>893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı spor merkezinin havuzunda başka bir kurs vardı</Text><BeginOffset>897</BeginOffset><EndOffset>948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>950</BeginOffset><EndOffset>954</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama yoga sınıfı doluydu ve aynı spor merkezinin havuzunda başka bir kurs vardı</Text><BeginOffset>870</BeginOffset><EndOffset>948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün kariyerim bu şekilde, bir kayıt masasındaki yanlış anlamayla başladı</Text><BeginOffset>955</BeginOffset><EndOffset>1029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bütün kariyerim bu şekilde, bir kayıt masasındaki yanlış anlamayla başladı</Text><BeginOffset>950</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk derste öğrendiğim şey beni çok şaşırttı</Text><BeginOffset>1031</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk derste öğrendiğim şey beni çok şaşırttı</Text><BeginOffset>1031</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az önce hissettiğiniz o korkunç istek oksijen eksikliğinden kaynaklanmaz</Text><BeginOffset>1076</BeginOffset><EndOffset>1148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1150</BeginOffset><EndOffset>1157</EndOffset></Span></Conn>
    <Arg1><Span><Text>Az önce hissettiğiniz o korkunç istek oksijen eksikliğinden kaynaklanmaz</Text><BeginOffset>1076</BeginOffset><EndOffset>1148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o anda kanınızda dakikalarca yetecek kadar oksijen bulunmaktadır</Text><BeginOffset>1159</BeginOffset><EndOffset>1223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Az önce hissettiğiniz o korkunç istek oksijen eksikliğinden kaynaklanmaz. Aslında, o anda kanınızda dakikalarca yetecek kadar oksijen bulunmaktadır</Text><BeginOffset>1076</BeginOffset><EndOffset>1223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hissettiğiniz şey sadece biriken karbondioksittir, bir çeşit erken uyarı ışığı</Text><BeginOffset>1225</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1305</BeginOffset><EndOffset>1307</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hissettiğiniz şey sadece biriken karbondioksittir, bir çeşit erken uyarı ışığı</Text><BeginOffset>1225</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vücudunuzun, büyük ihtimalle hiç kullanmadığınız ikinci bir programı vardır</Text><BeginOffset>1308</BeginOffset><EndOffset>1383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve vücudunuzun, büyük ihtimalle hiç kullanmadığınız ikinci bir programı vardır</Text><BeginOffset>1305</BeginOffset><EndOffset>1383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzünüz soğuk suya değdiğinde kalbiniz kendiliğinden yavaşlar</Text><BeginOffset>1385</BeginOffset><EndOffset>1446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>değdiğinde</Text><BeginOffset>1404</BeginOffset><EndOffset>1414</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalbiniz kendiliğinden yavaşlar</Text><BeginOffset>1415</BeginOffset><EndOffset>1446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzünüz soğuk suya değdiğinde</Text><BeginOffset>1385</BeginOffset><EndOffset>1414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yüzünüz soğuk suya değdiğinde kalbiniz kendiliğinden yavaşlar</Text><BeginOffset>1385</BeginOffset><EndOffset>1446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kollarınızdaki ve bacaklarınızdaki damarlar daralır, böylece kan en çok ihtiyaç duyulan yere, beyninize gider</Text><BeginOffset>1448</BeginOffset><EndOffset>1557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>1501</BeginOffset><EndOffset>1508</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kollarınızdaki ve bacaklarınızdaki damarlar daralır</Text><BeginOffset>1448</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kan en çok ihtiyaç duyulan yere, beyninize gider</Text><BeginOffset>1509</BeginOffset><EndOffset>1557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1579</BeginOffset><EndOffset>1581</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüzünüz soğuk suya değdiğinde kalbiniz kendiliğinden yavaşlar. Kollarınızdaki ve bacaklarınızdaki damarlar daralır, böylece kan en çok ihtiyaç duyulan yere, beyninize gider</Text><BeginOffset>1385</BeginOffset><EndOffset>1557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Foklar ve balinalar</Text><BeginOffset>1559</BeginOffset><EndOffset>1578</EndOffset></Span><Span><Text>tam olarak aynı numarayı kullanırlar</Text><BeginOffset>1582</BeginOffset><EndOffset>1618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Foklar ve balinalar da tam olarak aynı numarayı kullanırlar</Text><BeginOffset>1559</BeginOffset><EndOffset>1618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu grafik benim bir dalış sırasındaki nabzımı gösteriyor</Text><BeginOffset>1620</BeginOffset><EndOffset>1676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu grafik benim bir dalış sırasındaki nabzımı gösteriyor</Text><BeginOffset>1620</BeginOffset><EndOffset>1676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzeyde yetmiş olan sayı, dipte yirmi dokuza düşüyor</Text><BeginOffset>1678</BeginOffset><EndOffset>1730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yüzünüz soğuk suya değdiğinde kalbiniz kendiliğinden yavaşlar. Kollarınızdaki ve bacaklarınızdaki damarlar daralır, böylece kan en çok ihtiyaç duyulan yere, beyninize gider. Foklar ve balinalar da tam olarak aynı numarayı kullanırlar. Bu grafik benim bir dalış sırasındaki nabzımı gösteriyor. Yüzeyde yetmiş olan sayı, dipte yirmi dokuza düşüyor</Text><BeginOffset>1385</BeginOffset><EndOffset>1730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yetenek birkaç tuhaf sporcuya özgü bir şey değildir</Text><BeginOffset>1732</BeginOffset><EndOffset>1786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yetenek birkaç tuhaf sporcuya özgü bir şey değildir</Text><BeginOffset>1732</BeginOffset><EndOffset>1786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyanın pek çok kıyısında insanlar binlerce yıldır sünger ve inci ve yosun ve deniz kestanesi toplamak için tek nefesle dalmaktadır</Text><BeginOffset>1788</BeginOffset><EndOffset>1920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1892</BeginOffset><EndOffset>1896</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek nefesle dalmaktadır</Text><BeginOffset>1897</BeginOffset><EndOffset>1920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>binlerce yıldır sünger ve inci ve yosun ve deniz kestanesi toplamak</Text><BeginOffset>1824</BeginOffset><EndOffset>1891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Dünyanın pek çok kıyısında insanlar binlerce yıldır sünger ve inci ve yosun ve deniz kestanesi toplamak için tek nefesle dalmaktadır</Text><BeginOffset>1788</BeginOffset><EndOffset>1920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimdeki hanımefendi, bir yaz boyunca yanında çalıştığım yetmiş altı yaşında bir yosun toplayıcısı</Text><BeginOffset>1922</BeginOffset><EndOffset>2024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu resimdeki hanımefendi, bir yaz boyunca yanında çalıştığım yetmiş altı yaşında bir yosun toplayıcısı</Text><BeginOffset>1922</BeginOffset><EndOffset>2024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karada bir bastonla, çok yavaş yürüyor</Text><BeginOffset>2026</BeginOffset><EndOffset>2064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2071</BeginOffset><EndOffset>2074</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karada bir bastonla, çok yavaş yürüyor</Text><BeginOffset>2026</BeginOffset><EndOffset>2064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suda</Text><BeginOffset>2066</BeginOffset><EndOffset>2070</EndOffset></Span><Span><Text>ona yetişmem mümkün değildi</Text><BeginOffset>2075</BeginOffset><EndOffset>2102</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Suda ise ona yetişmem mümkün değildi</Text><BeginOffset>2066</BeginOffset><EndOffset>2102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim karbon paletlerim, özel dikilmiş bir elbisem ve kolumda küçük bir bilgisayarım vardı</Text><BeginOffset>2104</BeginOffset><EndOffset>2194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Benim karbon paletlerim, özel dikilmiş bir elbisem ve kolumda küçük bir bilgisayarım vardı</Text><BeginOffset>2104</BeginOffset><EndOffset>2194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun annesinden kalma bir maskesi ve beline bağlı bir taşı vardı</Text><BeginOffset>2196</BeginOffset><EndOffset>2260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onun annesinden kalma bir maskesi ve beline bağlı bir taşı vardı</Text><BeginOffset>2196</BeginOffset><EndOffset>2260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona en fazla kaç metreye indiğini sordum</Text><BeginOffset>2262</BeginOffset><EndOffset>2302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ona en fazla kaç metreye indiğini sordum</Text><BeginOffset>2262</BeginOffset><EndOffset>2302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soruyu gerçekten anlamadı</Text><BeginOffset>2304</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Soruyu gerçekten anlamadı</Text><BeginOffset>2304</BeginOffset><EndOffset>2329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı, "Yosun neredeyse oraya," oldu</Text><BeginOffset>2331</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Cevabı, "Yosun neredeyse oraya," oldu</Text><BeginOffset>2331</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altmış yıllık meslek hayatında bir kez bile kendi sınırını merak etmemişti</Text><BeginOffset>2370</BeginOffset><EndOffset>2444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altmış yıllık meslek hayatında bir kez bile kendi sınırını merak etmemişti</Text><BeginOffset>2370</BeginOffset><EndOffset>2444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zamanlar bunu bir hırs eksikliği olarak görmüştüm</Text><BeginOffset>2446</BeginOffset><EndOffset>2497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O zamanlar bunu bir hırs eksikliği olarak görmüştüm</Text><BeginOffset>2446</BeginOffset><EndOffset>2497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sizi aşağıya götürmeme izin verin</Text><BeginOffset>2499</BeginOffset><EndOffset>2538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi sizi aşağıya götürmeme izin verin</Text><BeginOffset>2499</BeginOffset><EndOffset>2538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk on metre en zor kısımdır, çünkü ciğerlerinizdeki hava sizi bir mantar gibi yukarı itmektedir</Text><BeginOffset>2540</BeginOffset><EndOffset>2636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2570</BeginOffset><EndOffset>2575</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk on metre en zor kısımdır</Text><BeginOffset>2540</BeginOffset><EndOffset>2568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ciğerlerinizdeki hava sizi bir mantar gibi yukarı itmektedir</Text><BeginOffset>2576</BeginOffset><EndOffset>2636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İlk on metre en zor kısımdır, çünkü ciğerlerinizdeki hava sizi bir mantar gibi yukarı itmektedir</Text><BeginOffset>2540</BeginOffset><EndOffset>2636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi metre civarında kırmızılar ve turuncular ve sarılar dünyadan tamamen silinir</Text><BeginOffset>2638</BeginOffset><EndOffset>2720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2722</BeginOffset><EndOffset>2727</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yirmi metre civarında kırmızılar ve turuncular ve sarılar dünyadan tamamen silinir</Text><BeginOffset>2638</BeginOffset><EndOffset>2720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>harika bir şey olur</Text><BeginOffset>2728</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonra harika bir şey olur</Text><BeginOffset>2722</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deniz sizi itmeyi bırakır ve çekmeye başlar</Text><BeginOffset>2749</BeginOffset><EndOffset>2792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2775</BeginOffset><EndOffset>2777</EndOffset></Span></Conn>
    <Arg1><Span><Text>Deniz sizi itmeyi bırakır</Text><BeginOffset>2749</BeginOffset><EndOffset>2774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çekmeye başlar</Text><BeginOffset>2778</BeginOffset><EndOffset>2792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Deniz sizi itmeyi bırakır ve çekmeye başlar</Text><BeginOffset>2749</BeginOffset><EndOffset>2792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz buna serbest düşüş diyoruz</Text><BeginOffset>2794</BeginOffset><EndOffset>2824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz buna serbest düşüş diyoruz</Text><BeginOffset>2794</BeginOffset><EndOffset>2824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğrafta gözlerimin kapalı olduğunu görebilirsiniz</Text><BeginOffset>2826</BeginOffset><EndOffset>2881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğrafta gözlerimin kapalı olduğunu görebilirsiniz</Text><BeginOffset>2826</BeginOffset><EndOffset>2881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada geçmişi veya yarınki toplantıyı düşünemezsiniz; her düşüncenin oksijen cinsinden bir fiyatı vardır</Text><BeginOffset>2883</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Orada geçmişi veya yarınki toplantıyı düşünemezsiniz</Text><BeginOffset>2883</BeginOffset><EndOffset>2935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her düşüncenin oksijen cinsinden bir fiyatı vardır</Text><BeginOffset>2937</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>her düşüncenin oksijen cinsinden bir fiyatı vardır</Text><BeginOffset>2937</BeginOffset><EndOffset>2987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer korkarsanız, nabzınız yükselir ve dalış biter</Text><BeginOffset>2989</BeginOffset><EndOffset>3039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>korkarsanız</Text><BeginOffset>2994</BeginOffset><EndOffset>3005</EndOffset></Span></Conn>
    <Arg1><Span><Text>nabzınız yükselir ve dalış biter</Text><BeginOffset>3007</BeginOffset><EndOffset>3039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer korkarsanız</Text><BeginOffset>2989</BeginOffset><EndOffset>3005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3025</BeginOffset><EndOffset>3027</EndOffset></Span></Conn>
    <Arg1><Span><Text>nabzınız yükselir</Text><BeginOffset>3007</BeginOffset><EndOffset>3024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dalış biter</Text><BeginOffset>3028</BeginOffset><EndOffset>3039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Eğer korkarsanız, nabzınız yükselir ve dalış biter</Text><BeginOffset>2989</BeginOffset><EndOffset>3039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bildiğim kadarıyla, daha çok çabalayanın kaybettiği tek spordur</Text><BeginOffset>3041</BeginOffset><EndOffset>3108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bildiğim kadarıyla, daha çok çabalayanın kaybettiği tek spordur</Text><BeginOffset>3041</BeginOffset><EndOffset>3108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu zor yoldan öğrendim</Text><BeginOffset>3110</BeginOffset><EndOffset>3134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu zor yoldan öğrendim</Text><BeginOffset>3110</BeginOffset><EndOffset>3134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yıl önce bir yarışmada, ulusal rekoru kırmak için hazır olduğumdan üç metre daha derin bir hedef açıkladım</Text><BeginOffset>3136</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3186</BeginOffset><EndOffset>3190</EndOffset></Span></Conn>
    <Arg1><Span><Text>hazır olduğumdan üç metre daha derin bir hedef açıkladım</Text><BeginOffset>3191</BeginOffset><EndOffset>3247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yıl önce bir yarışmada, ulusal rekoru kırmak</Text><BeginOffset>3136</BeginOffset><EndOffset>3185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Dört yıl önce bir yarışmada, ulusal rekoru kırmak için hazır olduğumdan üç metre daha derin bir hedef açıkladım</Text><BeginOffset>3136</BeginOffset><EndOffset>3247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ailem teknedeydi, yerel televizyon oradaydı</Text><BeginOffset>3249</BeginOffset><EndOffset>3292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ailem teknedeydi, yerel televizyon oradaydı</Text><BeginOffset>3249</BeginOffset><EndOffset>3292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnerken bir şeylerin yanlış olduğunu biliyordum, fakat geri dönmeye utandım</Text><BeginOffset>3294</BeginOffset><EndOffset>3369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>İnerken</Text><BeginOffset>3294</BeginOffset><EndOffset>3301</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şeylerin yanlış olduğunu biliyordum</Text><BeginOffset>3302</BeginOffset><EndOffset>3341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnerken</Text><BeginOffset>3294</BeginOffset><EndOffset>3301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3343</BeginOffset><EndOffset>3348</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnerken bir şeylerin yanlış olduğunu biliyordum</Text><BeginOffset>3294</BeginOffset><EndOffset>3341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri dönmeye utandım</Text><BeginOffset>3349</BeginOffset><EndOffset>3369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>fakat geri dönmeye utandım</Text><BeginOffset>3343</BeginOffset><EndOffset>3369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzeye altı metre kala bayılmışım</Text><BeginOffset>3371</BeginOffset><EndOffset>3404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yüzeye altı metre kala bayılmışım</Text><BeginOffset>3371</BeginOffset><EndOffset>3404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güvenlik dalgıcım beni çenemden yakalayıp yukarı çıkarmış</Text><BeginOffset>3406</BeginOffset><EndOffset>3463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yakalayıp</Text><BeginOffset>3438</BeginOffset><EndOffset>3447</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarı çıkarmış</Text><BeginOffset>3448</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni çenemden yakalayıp</Text><BeginOffset>3424</BeginOffset><EndOffset>3447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Güvenlik dalgıcım beni çenemden yakalayıp yukarı çıkarmış</Text><BeginOffset>3406</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O orada olmasaydı bugün bu sahnede başka biri konuşuyor olurdu</Text><BeginOffset>3465</BeginOffset><EndOffset>3527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olmasaydı</Text><BeginOffset>3473</BeginOffset><EndOffset>3482</EndOffset></Span></Conn>
    <Arg1><Span><Text>bugün bu sahnede başka biri konuşuyor olurdu</Text><BeginOffset>3483</BeginOffset><EndOffset>3527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O orada olmasaydı</Text><BeginOffset>3465</BeginOffset><EndOffset>3482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>3529</BeginOffset><EndOffset>3539</EndOffset></Span></Conn>
    <Arg1><Span><Text>O orada olmasaydı bugün bu sahnede başka biri konuşuyor olurdu</Text><BeginOffset>3465</BeginOffset><EndOffset>3527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencilerime öğrettiğim ilk kural, bir küvette bile asla yalnız nefes tutmamaktır</Text><BeginOffset>3540</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle öğrencilerime öğrettiğim ilk kural, bir küvette bile asla yalnız nefes tutmamaktır</Text><BeginOffset>3529</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kazadan ne öğrendim</Text><BeginOffset>3624</BeginOffset><EndOffset>3645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>3634</BeginOffset><EndOffset>3636</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçimde iki farklı ses olduğunu öğrendim</Text><BeginOffset>3647</BeginOffset><EndOffset>3686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kazadan ne öğrendim</Text><BeginOffset>3624</BeginOffset><EndOffset>3645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İçimde iki farklı ses olduğunu öğrendim</Text><BeginOffset>3647</BeginOffset><EndOffset>3686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri yüksek sesle bağıran ama neredeyse her zaman yanılan paniktir. Diğeri ise çok alçak bir sesle "Bugün değil" diyen bilgidir</Text><BeginOffset>3688</BeginOffset><EndOffset>3815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3714</BeginOffset><EndOffset>3717</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biri yüksek sesle bağıran</Text><BeginOffset>3688</BeginOffset><EndOffset>3713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neredeyse her zaman yanılan paniktir</Text><BeginOffset>3718</BeginOffset><EndOffset>3754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3763</BeginOffset><EndOffset>3766</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biri yüksek sesle bağıran ama neredeyse her zaman yanılan paniktir</Text><BeginOffset>3688</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğeri</Text><BeginOffset>3756</BeginOffset><EndOffset>3762</EndOffset></Span><Span><Text>çok alçak bir sesle "Bugün değil" diyen bilgidir</Text><BeginOffset>3767</BeginOffset><EndOffset>3815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biri yüksek sesle bağıran ama neredeyse her zaman yanılan paniktir. Diğeri ise çok alçak bir sesle "Bugün değil" diyen bilgidir</Text><BeginOffset>3688</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cesaretin ikisini birden susturmak olduğunu sanıyordum</Text><BeginOffset>3817</BeginOffset><EndOffset>3871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Cesaretin ikisini birden susturmak olduğunu sanıyordum</Text><BeginOffset>3817</BeginOffset><EndOffset>3871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cesaret, hangisinin konuştuğunu ayırt edebilmekmiş</Text><BeginOffset>3873</BeginOffset><EndOffset>3923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Cesaret, hangisinin konuştuğunu ayırt edebilmekmiş</Text><BeginOffset>3873</BeginOffset><EndOffset>3923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ bazen bir kasa kuyruğunda o eski baskıyı göğsümde hissediyorum</Text><BeginOffset>3925</BeginOffset><EndOffset>3992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3994</BeginOffset><EndOffset>3997</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hâlâ bazen bir kasa kuyruğunda o eski baskıyı göğsümde hissediyorum</Text><BeginOffset>3925</BeginOffset><EndOffset>3992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık onu tanıyorum</Text><BeginOffset>3998</BeginOffset><EndOffset>4017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama artık onu tanıyorum</Text><BeginOffset>3994</BeginOffset><EndOffset>4017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona merhaba diyorum, yavaşça nefes veriyorum ve sıramı bekliyorum</Text><BeginOffset>4019</BeginOffset><EndOffset>4084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4064</BeginOffset><EndOffset>4066</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona merhaba diyorum, yavaşça nefes veriyorum</Text><BeginOffset>4019</BeginOffset><EndOffset>4063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıramı bekliyorum</Text><BeginOffset>4067</BeginOffset><EndOffset>4084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ona merhaba diyorum, yavaşça nefes veriyorum ve sıramı bekliyorum</Text><BeginOffset>4019</BeginOffset><EndOffset>4084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>4086</BeginOffset><EndOffset>4097</EndOffset></Span></Arg2>
  </Relation>
</Document>
