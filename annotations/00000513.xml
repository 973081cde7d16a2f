<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>duyunca</Text><BeginOffset>55</BeginOffset><EndOffset>62</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bunu kendim yaparım" dediyseniz</Text><BeginOffset>64</BeginOffset><EndOffset>99</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boyacıdan aldığınız fiyatı duyunca</Text><BeginOffset>28</BeginOffset><EndOffset>62</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>dediyseniz</Text><BeginOffset>89</BeginOffset><EndOffset>99</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğru sayfadasınız</Text><BeginOffset>100</BeginOffset><EndOffset>118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boyacıdan aldığınız fiyatı duyunca "Ben bunu kendim yaparım" dediyseniz</Text><BeginOffset>28</BeginOffset><EndOffset>99</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Boyacıdan aldığınız fiyatı duyunca "Ben bunu kendim yaparım" dediyseniz doğru sayfadasınız</Text><BeginOffset>28</BeginOffset><EndOffset>118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On beş metrekarelik bir odayı boyamak, ortalama bir el becerisi ve boş bir hafta sonundan fazlasını gerektirmiyor</Text><BeginOffset>120</BeginOffset><EndOffset>233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>235</BeginOffset><EndOffset>241</EndOffset></Span></Conn>
    <Arg1><Span><Text>On beş metrekarelik bir odayı boyamak, ortalama bir el becerisi ve boş bir hafta sonundan fazlasını gerektirmiyor</Text><BeginOffset>120</BeginOffset><EndOffset>233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baştan bir konuda anlaşalım: Bu sürenin ancak dörtte birinde elinizde rulo olacak</Text><BeginOffset>242</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yalnız baştan bir konuda anlaşalım</Text><BeginOffset>235</BeginOffset><EndOffset>269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sürenin ancak dörtte birinde elinizde rulo olacak</Text><BeginOffset>271</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Bu sürenin ancak dörtte birinde elinizde rulo olacak</Text><BeginOffset>271</BeginOffset><EndOffset>323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalanında taşıyacak, silecek ve bekleyeceksiniz</Text><BeginOffset>325</BeginOffset><EndOffset>377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Geri kalanında taşıyacak</Text><BeginOffset>325</BeginOffset><EndOffset>349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>silecek</Text><BeginOffset>351</BeginOffset><EndOffset>358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>359</BeginOffset><EndOffset>361</EndOffset></Span></Conn>
    <Arg1><Span><Text>silecek</Text><BeginOffset>351</BeginOffset><EndOffset>358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bekleyeceksiniz</Text><BeginOffset>362</BeginOffset><EndOffset>377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu sürenin ancak dörtte birinde elinizde rulo olacak. Geri kalanında taşıyacak, silecek ve bekleyeceksiniz</Text><BeginOffset>271</BeginOffset><EndOffset>377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Amatörün işini ustanınkinden ayıran şey fırça tutuşu değil, hazırlığa gösterdiği sabırdır</Text><BeginOffset>379</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Amatörün işini ustanınkinden ayıran şey fırça tutuşu değil, hazırlığa gösterdiği sabırdır</Text><BeginOffset>379</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Renk seçiminde mağazadaki kartelaya güvenmeyin</Text><BeginOffset>470</BeginOffset><EndOffset>516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Renk seçiminde mağazadaki kartelaya güvenmeyin</Text><BeginOffset>470</BeginOffset><EndOffset>516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Floresan ışığı altında sıcacık duran bir bej, kuzeye bakan salonunuzda hastane koridoru grisine dönüşebilir</Text><BeginOffset>518</BeginOffset><EndOffset>625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Floresan ışığı altında sıcacık duran bir bej, kuzeye bakan salonunuzda hastane koridoru grisine dönüşebilir</Text><BeginOffset>518</BeginOffset><EndOffset>625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En iyisi, beğendiğiniz iki üç tondan küçük birer deneme kutusu alıp duvara gazete sayfası büyüklüğünde yamalar sürmek</Text><BeginOffset>627</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>690</BeginOffset><EndOffset>694</EndOffset></Span></Conn>
    <Arg1><Span><Text>duvara gazete sayfası büyüklüğünde yamalar sürmek</Text><BeginOffset>695</BeginOffset><EndOffset>744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En iyisi, beğendiğiniz iki üç tondan küçük birer deneme kutusu alıp</Text><BeginOffset>627</BeginOffset><EndOffset>694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>En iyisi, beğendiğiniz iki üç tondan küçük birer deneme kutusu alıp duvara gazete sayfası büyüklüğünde yamalar sürmek</Text><BeginOffset>627</BeginOffset><EndOffset>744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yamalara bir sabah, bir de akşam lamba yanarken bakın</Text><BeginOffset>746</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yanarken</Text><BeginOffset>788</BeginOffset><EndOffset>796</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakın</Text><BeginOffset>797</BeginOffset><EndOffset>802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yamalara bir sabah, bir de akşam lamba yanarken</Text><BeginOffset>746</BeginOffset><EndOffset>796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yamalara bir sabah, bir de akşam lamba yanarken bakın</Text><BeginOffset>746</BeginOffset><EndOffset>802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ton arasında kalırsanız açık olanı seçin</Text><BeginOffset>804</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırsanız</Text><BeginOffset>821</BeginOffset><EndOffset>831</EndOffset></Span></Conn>
    <Arg1><Span><Text>açık olanı seçin</Text><BeginOffset>832</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ton arasında kalırsanız</Text><BeginOffset>804</BeginOffset><EndOffset>831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>850</BeginOffset><EndOffset>855</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki ton arasında kalırsanız açık olanı seçin</Text><BeginOffset>804</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>renkler geniş yüzeyde olduğundan koyu görünür</Text><BeginOffset>856</BeginOffset><EndOffset>901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki ton arasında kalırsanız açık olanı seçin, çünkü renkler geniş yüzeyde olduğundan koyu görünür</Text><BeginOffset>804</BeginOffset><EndOffset>901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Miktarı hesaplamak için odanın çevresini tavan yüksekliğiyle çarpın, sonra kapı ve pencerelerin alanını düşün</Text><BeginOffset>903</BeginOffset><EndOffset>1012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>922</BeginOffset><EndOffset>926</EndOffset></Span></Conn>
    <Arg1><Span><Text>odanın çevresini tavan yüksekliğiyle çarpın, sonra kapı ve pencerelerin alanını düşün</Text><BeginOffset>927</BeginOffset><EndOffset>1012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Miktarı hesaplamak</Text><BeginOffset>903</BeginOffset><EndOffset>921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>972</BeginOffset><EndOffset>977</EndOffset></Span></Conn>
    <Arg1><Span><Text>odanın çevresini tavan yüksekliğiyle çarpın</Text><BeginOffset>927</BeginOffset><EndOffset>970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapı ve pencerelerin alanını düşün</Text><BeginOffset>978</BeginOffset><EndOffset>1012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Miktarı hesaplamak için odanın çevresini tavan yüksekliğiyle çarpın, sonra kapı ve pencerelerin alanını düşün</Text><BeginOffset>903</BeginOffset><EndOffset>1012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir litre boya tek katta kabaca on metrekareyi örter</Text><BeginOffset>1014</BeginOffset><EndOffset>1066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir litre boya tek katta kabaca on metrekareyi örter</Text><BeginOffset>1014</BeginOffset><EndOffset>1066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alışveriş listeniz kısa: orta tüylü bir rulo, uzatma sapı, kesik uçlu bir fırça, kâğıt bant, macun, zımpara ve bolca örtü</Text><BeginOffset>1068</BeginOffset><EndOffset>1189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Alışveriş listeniz kısa: orta tüylü bir rulo, uzatma sapı, kesik uçlu bir fırça, kâğıt bant, macun, zımpara ve bolca örtü</Text><BeginOffset>1068</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rulonun ucuzuna kaçmayın</Text><BeginOffset>1191</BeginOffset><EndOffset>1215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>Yoksa</Text><BeginOffset>1217</BeginOffset><EndOffset>1222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rulonun ucuzuna kaçmayın</Text><BeginOffset>1191</BeginOffset><EndOffset>1215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pazar akşamını duvardan cımbızla tüy toplayarak geçirirsiniz</Text><BeginOffset>1223</BeginOffset><EndOffset>1283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>toplayarak</Text><BeginOffset>1260</BeginOffset><EndOffset>1270</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirirsiniz</Text><BeginOffset>1271</BeginOffset><EndOffset>1283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yoksa pazar akşamını duvardan cımbızla tüy toplayarak</Text><BeginOffset>1217</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Rulonun ucuzuna kaçmayın. Yoksa pazar akşamını duvardan cımbızla tüy toplayarak geçirirsiniz</Text><BeginOffset>1191</BeginOffset><EndOffset>1283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yere naylon sermektense eski çarşafları ya da açılmış kolileri kullanın</Text><BeginOffset>1285</BeginOffset><EndOffset>1356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>sermektense</Text><BeginOffset>1297</BeginOffset><EndOffset>1308</EndOffset></Span></Conn>
    <Arg1><Span><Text>eski çarşafları ya da açılmış kolileri kullanın</Text><BeginOffset>1309</BeginOffset><EndOffset>1356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yere naylon sermektense</Text><BeginOffset>1285</BeginOffset><EndOffset>1308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yere naylon sermektense eski çarşafları ya da açılmış kolileri kullanın</Text><BeginOffset>1285</BeginOffset><EndOffset>1356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Naylonun üzerine düşen damla saatlerce kurumaz, terliğinizin altında bütün evi dolaşır</Text><BeginOffset>1358</BeginOffset><EndOffset>1444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Naylonun üzerine düşen damla saatlerce kurumaz</Text><BeginOffset>1358</BeginOffset><EndOffset>1404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>terliğinizin altında bütün evi dolaşır</Text><BeginOffset>1406</BeginOffset><EndOffset>1444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Naylonun üzerine düşen damla saatlerce kurumaz, terliğinizin altında bütün evi dolaşır</Text><BeginOffset>1358</BeginOffset><EndOffset>1444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cumartesi sabahı eşyaları odanın ortasına toplayın ve üzerlerini örtün</Text><BeginOffset>1446</BeginOffset><EndOffset>1516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1497</BeginOffset><EndOffset>1499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cumartesi sabahı eşyaları odanın ortasına toplayın</Text><BeginOffset>1446</BeginOffset><EndOffset>1496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzerlerini örtün</Text><BeginOffset>1500</BeginOffset><EndOffset>1516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Cumartesi sabahı eşyaları odanın ortasına toplayın ve üzerlerini örtün</Text><BeginOffset>1446</BeginOffset><EndOffset>1516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Priz kapaklarını sökmeden önce sigortayı mutlaka indirin</Text><BeginOffset>1518</BeginOffset><EndOffset>1574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>1544</BeginOffset><EndOffset>1548</EndOffset></Span></Conn>
    <Arg1><Span><Text>sigortayı mutlaka indirin</Text><BeginOffset>1549</BeginOffset><EndOffset>1574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Priz kapaklarını sökmeden</Text><BeginOffset>1518</BeginOffset><EndOffset>1543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Priz kapaklarını sökmeden önce sigortayı mutlaka indirin</Text><BeginOffset>1518</BeginOffset><EndOffset>1574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvarları ılık, sabunlu suya batırılmış bir süngerle yukarıdan aşağıya silin</Text><BeginOffset>1576</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>1654</BeginOffset><EndOffset>1663</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duvarları ılık, sabunlu suya batırılmış bir süngerle yukarıdan aşağıya silin</Text><BeginOffset>1576</BeginOffset><EndOffset>1652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalorifer peteklerinin üstündeki isli bölgeyi iyice ovun</Text><BeginOffset>1664</BeginOffset><EndOffset>1720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Duvarları ılık, sabunlu suya batırılmış bir süngerle yukarıdan aşağıya silin. Özellikle kalorifer peteklerinin üstündeki isli bölgeyi iyice ovun</Text><BeginOffset>1576</BeginOffset><EndOffset>1720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boya kiri kapatır gibi görünür ama tozlu yüzeye tutunamaz</Text><BeginOffset>1722</BeginOffset><EndOffset>1779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1753</BeginOffset><EndOffset>1756</EndOffset></Span></Conn>
    <Arg1><Span><Text>Boya kiri kapatır gibi görünür</Text><BeginOffset>1722</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tozlu yüzeye tutunamaz</Text><BeginOffset>1757</BeginOffset><EndOffset>1779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Boya kiri kapatır gibi görünür ama tozlu yüzeye tutunamaz</Text><BeginOffset>1722</BeginOffset><EndOffset>1779</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çivi deliklerini macunla doldurun, macun kuruyunca da ince zımparayla düzleyin</Text><BeginOffset>1781</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çivi deliklerini macunla doldurun</Text><BeginOffset>1781</BeginOffset><EndOffset>1814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>macun kuruyunca da ince zımparayla düzleyin</Text><BeginOffset>1816</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kuruyunca da</Text><BeginOffset>1822</BeginOffset><EndOffset>1834</EndOffset></Span></Conn>
    <Arg1><Span><Text>ince zımparayla düzleyin</Text><BeginOffset>1835</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>macun kuruyunca</Text><BeginOffset>1816</BeginOffset><EndOffset>1831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çivi deliklerini macunla doldurun, macun kuruyunca da ince zımparayla düzleyin</Text><BeginOffset>1781</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözden kaçan pürüzleri bulmanın en kolay yolu, el fenerini duvara yandan tutmaktır</Text><BeginOffset>1861</BeginOffset><EndOffset>1943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>1945</BeginOffset><EndOffset>1955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gözden kaçan pürüzleri bulmanın en kolay yolu, el fenerini duvara yandan tutmaktır</Text><BeginOffset>1861</BeginOffset><EndOffset>1943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en küçük kabartı bile uzun bir gölge bırakır</Text><BeginOffset>1956</BeginOffset><EndOffset>2000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu şekilde en küçük kabartı bile uzun bir gölge bırakır</Text><BeginOffset>1945</BeginOffset><EndOffset>2000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya köşede siyah küf lekeleri varsa</Text><BeginOffset>2002</BeginOffset><EndOffset>2036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>2031</BeginOffset><EndOffset>2036</EndOffset></Span></Conn>
    <Arg1><Span><Text>O zaman boya kutusunu şimdilik açmayın</Text><BeginOffset>2038</BeginOffset><EndOffset>2076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya köşede siyah küf lekeleri varsa</Text><BeginOffset>2002</BeginOffset><EndOffset>2036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg1-as-cond" type="EXPLICIT">
    <Conn><Span><Text>O zaman</Text><BeginOffset>2038</BeginOffset><EndOffset>2045</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ya köşede siyah küf lekeleri varsa</Text><BeginOffset>2002</BeginOffset><EndOffset>2036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boya kutusunu şimdilik açmayın</Text><BeginOffset>2046</BeginOffset><EndOffset>2076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>O zaman boya kutusunu şimdilik açmayın</Text><BeginOffset>2038</BeginOffset><EndOffset>2076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küf, dışarıdan su sızdığının veya odanın yeterince havalanmadığının işaretidir</Text><BeginOffset>2078</BeginOffset><EndOffset>2156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2107</BeginOffset><EndOffset>2111</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küf, dışarıdan su sızdığının</Text><BeginOffset>2078</BeginOffset><EndOffset>2106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>odanın yeterince havalanmadığının</Text><BeginOffset>2112</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Küf, dışarıdan su sızdığının veya odanın yeterince havalanmadığının işaretidir</Text><BeginOffset>2078</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaynağını kurutmadığınız sürece beş kat da sürseniz ilk kışta geri gelir</Text><BeginOffset>2158</BeginOffset><EndOffset>2230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>2183</BeginOffset><EndOffset>2189</EndOffset></Span></Conn>
    <Arg1><Span><Text>beş kat da sürseniz ilk kışta geri gelir</Text><BeginOffset>2190</BeginOffset><EndOffset>2230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaynağını kurutmadığınız</Text><BeginOffset>2158</BeginOffset><EndOffset>2182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>sürseniz</Text><BeginOffset>2201</BeginOffset><EndOffset>2209</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk kışta geri gelir</Text><BeginOffset>2210</BeginOffset><EndOffset>2230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş kat da sürseniz</Text><BeginOffset>2190</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kaynağını kurutmadığınız sürece beş kat da sürseniz ilk kışta geri gelir</Text><BeginOffset>2158</BeginOffset><EndOffset>2230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yazının başındaki sözümüzü geri alıp bir uzmana danışmanızı önereceğimiz tek durum</Text><BeginOffset>2232</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>2268</BeginOffset><EndOffset>2272</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir uzmana danışmanızı önereceğimiz tek durum</Text><BeginOffset>2273</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazının başındaki sözümüzü geri alıp</Text><BeginOffset>2236</BeginOffset><EndOffset>2272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, yazının başındaki sözümüzü geri alıp bir uzmana danışmanızı önereceğimiz tek durum</Text><BeginOffset>2232</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Artık asıl işe geçebiliriz</Text><BeginOffset>2320</BeginOffset><EndOffset>2346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Artık asıl işe geçebiliriz</Text><BeginOffset>2320</BeginOffset><EndOffset>2346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıra her zaman yukarıdan aşağıyadır: tavan, duvarlar, süpürgelikler</Text><BeginOffset>2348</BeginOffset><EndOffset>2415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sıra her zaman yukarıdan aşağıyadır: tavan, duvarlar, süpürgelikler</Text><BeginOffset>2348</BeginOffset><EndOffset>2415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce rulonun giremediği köşeleri fırçayla dört parmak eninde boyayın. Hemen ardından, bu şeritler daha ıslakken, ruloyla geniş yüzeye geçin</Text><BeginOffset>2417</BeginOffset><EndOffset>2556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Hemen ardından</Text><BeginOffset>2487</BeginOffset><EndOffset>2501</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce rulonun giremediği köşeleri fırçayla dört parmak eninde boyayın</Text><BeginOffset>2417</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu şeritler daha ıslakken, ruloyla geniş yüzeye geçin</Text><BeginOffset>2503</BeginOffset><EndOffset>2556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ıslakken</Text><BeginOffset>2520</BeginOffset><EndOffset>2528</EndOffset></Span></Conn>
    <Arg1><Span><Text>ruloyla geniş yüzeye geçin</Text><BeginOffset>2530</BeginOffset><EndOffset>2556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemen ardından, bu şeritler daha ıslakken</Text><BeginOffset>2487</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hemen ardından, bu şeritler daha ıslakken, ruloyla geniş yüzeye geçin</Text><BeginOffset>2487</BeginOffset><EndOffset>2556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvara büyük bir M harfi çizin ve ruloyu kaldırmadan harfin içini doldurun</Text><BeginOffset>2558</BeginOffset><EndOffset>2632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2589</BeginOffset><EndOffset>2591</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duvara büyük bir M harfi çizin</Text><BeginOffset>2558</BeginOffset><EndOffset>2588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ruloyu kaldırmadan harfin içini doldurun</Text><BeginOffset>2592</BeginOffset><EndOffset>2632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Duvara büyük bir M harfi çizin</Text><BeginOffset>2558</BeginOffset><EndOffset>2588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ruloyu kaldırmadan harfin içini doldurun</Text><BeginOffset>2589</BeginOffset><EndOffset>2632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kaldırmadan</Text><BeginOffset>2599</BeginOffset><EndOffset>2610</EndOffset></Span></Conn>
    <Arg1><Span><Text>harfin içini doldurun</Text><BeginOffset>2611</BeginOffset><EndOffset>2632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ruloyu kaldırmadan</Text><BeginOffset>2589</BeginOffset><EndOffset>2610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Duvara büyük bir M harfi çizin ve ruloyu kaldırmadan harfin içini doldurun</Text><BeginOffset>2558</BeginOffset><EndOffset>2632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bastırmanız gerekmiyor</Text><BeginOffset>2634</BeginOffset><EndOffset>2656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>Bastırmanız gerekmiyor</Text><BeginOffset>2634</BeginOffset><EndOffset>2656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rulodan cırt cırt diye ses geliyorsa boyası bitmiş demektir</Text><BeginOffset>2658</BeginOffset><EndOffset>2717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>geliyorsa</Text><BeginOffset>2685</BeginOffset><EndOffset>2694</EndOffset></Span></Conn>
    <Arg1><Span><Text>boyası bitmiş demektir</Text><BeginOffset>2695</BeginOffset><EndOffset>2717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rulodan cırt cırt diye ses geliyorsa</Text><BeginOffset>2658</BeginOffset><EndOffset>2694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Rulodan cırt cırt diye ses geliyorsa boyası bitmiş demektir</Text><BeginOffset>2658</BeginOffset><EndOffset>2717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başladığınız duvarı bitirmeden çay molası vermeyin</Text><BeginOffset>2719</BeginOffset><EndOffset>2769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>bitirmeden</Text><BeginOffset>2739</BeginOffset><EndOffset>2749</EndOffset></Span></Conn>
    <Arg1><Span><Text>çay molası vermeyin</Text><BeginOffset>2750</BeginOffset><EndOffset>2769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başladığınız duvarı bitirmeden</Text><BeginOffset>2719</BeginOffset><EndOffset>2749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Başladığınız duvarı bitirmeden çay molası vermeyin</Text><BeginOffset>2719</BeginOffset><EndOffset>2769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuruyan kenar, gün ışığında dikiş izi gibi sırıtır</Text><BeginOffset>2771</BeginOffset><EndOffset>2821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>kuruyan kenar, gün ışığında dikiş izi gibi sırıtır</Text><BeginOffset>2771</BeginOffset><EndOffset>2821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kat kururken duvar alacalı ve berbat görünecek</Text><BeginOffset>2823</BeginOffset><EndOffset>2873</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kururken</Text><BeginOffset>2831</BeginOffset><EndOffset>2839</EndOffset></Span></Conn>
    <Arg1><Span><Text>duvar alacalı ve berbat görünecek</Text><BeginOffset>2840</BeginOffset><EndOffset>2873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kat kururken</Text><BeginOffset>2823</BeginOffset><EndOffset>2839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İlk kat kururken duvar alacalı ve berbat görünecek</Text><BeginOffset>2823</BeginOffset><EndOffset>2873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telaşa kapılmayın</Text><BeginOffset>2875</BeginOffset><EndOffset>2892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Telaşa kapılmayın</Text><BeginOffset>2875</BeginOffset><EndOffset>2892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkesinki öyle görünür</Text><BeginOffset>2894</BeginOffset><EndOffset>2917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Telaşa kapılmayın, herkesinki öyle görünür</Text><BeginOffset>2875</BeginOffset><EndOffset>2917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutunun üzerinde yazan süre kadar bekleyin ve ikinci katı aynı sırayla uygulayın</Text><BeginOffset>2919</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2962</BeginOffset><EndOffset>2964</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kutunun üzerinde yazan süre kadar bekleyin</Text><BeginOffset>2919</BeginOffset><EndOffset>2961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci katı aynı sırayla uygulayın</Text><BeginOffset>2965</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Bu arada</Text><BeginOffset>3001</BeginOffset><EndOffset>3009</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kutunun üzerinde yazan süre kadar bekleyin ve ikinci katı aynı sırayla uygulayın</Text><BeginOffset>2919</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fırçayı yıkamanıza gerek yok</Text><BeginOffset>3010</BeginOffset><EndOffset>3038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu arada fırçayı yıkamanıza gerek yok</Text><BeginOffset>3001</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>streç filme sıkıca sarılmış bir fırça ertesi sabaha kadar yumuşak kalır</Text><BeginOffset>3040</BeginOffset><EndOffset>3111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>streç filme sıkıca sarılmış bir fırça ertesi sabaha kadar yumuşak kalır</Text><BeginOffset>3040</BeginOffset><EndOffset>3111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bantları boya tam sertleşmeden, kendinize doğru yavaşça çekerek sökün</Text><BeginOffset>3113</BeginOffset><EndOffset>3182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sertleşmeden</Text><BeginOffset>3131</BeginOffset><EndOffset>3143</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendinize doğru yavaşça çekerek sökün</Text><BeginOffset>3145</BeginOffset><EndOffset>3182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bantları boya tam sertleşmeden</Text><BeginOffset>3113</BeginOffset><EndOffset>3143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çekerek</Text><BeginOffset>3169</BeginOffset><EndOffset>3176</EndOffset></Span></Conn>
    <Arg1><Span><Text>sökün</Text><BeginOffset>3177</BeginOffset><EndOffset>3182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendinize doğru yavaşça çekerek</Text><BeginOffset>3145</BeginOffset><EndOffset>3176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bantları boya tam sertleşmeden, kendinize doğru yavaşça çekerek sökün</Text><BeginOffset>3113</BeginOffset><EndOffset>3182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geç kaldıysanız bandın kenarını maket bıçağıyla hafifçe çizin</Text><BeginOffset>3184</BeginOffset><EndOffset>3245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kaldıysanız</Text><BeginOffset>3188</BeginOffset><EndOffset>3199</EndOffset></Span></Conn>
    <Arg1><Span><Text>bandın kenarını maket bıçağıyla hafifçe çizin</Text><BeginOffset>3200</BeginOffset><EndOffset>3245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geç kaldıysanız</Text><BeginOffset>3184</BeginOffset><EndOffset>3199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylelikle</Text><BeginOffset>3247</BeginOffset><EndOffset>3257</EndOffset></Span></Conn>
    <Arg1><Span><Text>bandın kenarını maket bıçağıyla hafifçe çizin</Text><BeginOffset>3200</BeginOffset><EndOffset>3245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boya tabakası bantla birlikte kalkmaz</Text><BeginOffset>3258</BeginOffset><EndOffset>3295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Böylelikle boya tabakası bantla birlikte kalkmaz</Text><BeginOffset>3247</BeginOffset><EndOffset>3295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Artan boyayı lavaboya dökmeyin</Text><BeginOffset>3297</BeginOffset><EndOffset>3327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Artan boyayı lavaboya dökmeyin</Text><BeginOffset>3297</BeginOffset><EndOffset>3327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük bir kavanoza aktarıp kapağına odanın adını ve renk kodunu yazın</Text><BeginOffset>3329</BeginOffset><EndOffset>3398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aktarıp</Text><BeginOffset>3348</BeginOffset><EndOffset>3355</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapağına odanın adını ve renk kodunu yazın</Text><BeginOffset>3356</BeginOffset><EndOffset>3398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük bir kavanoza aktarıp</Text><BeginOffset>3329</BeginOffset><EndOffset>3355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Küçük bir kavanoza aktarıp kapağına odanın adını ve renk kodunu yazın</Text><BeginOffset>3329</BeginOffset><EndOffset>3398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı ay sonra sandalyenin arkalığı duvarı çizdiğinde kendinize teşekkür edeceksiniz</Text><BeginOffset>3400</BeginOffset><EndOffset>3483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çizdiğinde</Text><BeginOffset>3442</BeginOffset><EndOffset>3452</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendinize teşekkür edeceksiniz</Text><BeginOffset>3453</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı ay sonra sandalyenin arkalığı duvarı çizdiğinde</Text><BeginOffset>3400</BeginOffset><EndOffset>3452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Altı ay sonra sandalyenin arkalığı duvarı çizdiğinde kendinize teşekkür edeceksiniz</Text><BeginOffset>3400</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su bazlı boyaların kokusu hafif olmakla beraber tamamen çıkması iki üç günü bulur</Text><BeginOffset>3485</BeginOffset><EndOffset>3566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>beraber</Text><BeginOffset>3525</BeginOffset><EndOffset>3532</EndOffset></Span></Conn>
    <Arg1><Span><Text>tamamen çıkması iki üç günü bulur</Text><BeginOffset>3533</BeginOffset><EndOffset>3566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su bazlı boyaların kokusu hafif olmakla</Text><BeginOffset>3485</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>3568</BeginOffset><EndOffset>3578</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su bazlı boyaların kokusu hafif olmakla beraber tamamen çıkması iki üç günü bulur</Text><BeginOffset>3485</BeginOffset><EndOffset>3566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk geceyi başka bir odada geçirmenizde yarar var</Text><BeginOffset>3579</BeginOffset><EndOffset>3628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle ilk geceyi başka bir odada geçirmenizde yarar var</Text><BeginOffset>3568</BeginOffset><EndOffset>3628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelecek sayımızın konusu, gıcırdayan parkeler ve kapanmayan dolap kapakları</Text><BeginOffset>3630</BeginOffset><EndOffset>3705</EndOffset></Span></Arg2>
  </Relation>
</Document>
