<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk işime sekiz yaşında başladım</Text><BeginOffset>28</BeginOffset><EndOffset>60</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maaşım yoktu, eğitim almamıştım ve ayaklarım oturduğum sandalyeden yere değmiyordu</Text><BeginOffset>62</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Maaşım yoktu</Text><BeginOffset>62</BeginOffset><EndOffset>74</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğitim almamıştım</Text><BeginOffset>76</BeginOffset><EndOffset>93</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>94</BeginOffset><EndOffset>96</EndOffset></Span></Conn>
    <Arg1><Span><Text>eğitim almamıştım</Text><BeginOffset>76</BeginOffset><EndOffset>93</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayaklarım oturduğum sandalyeden yere değmiyordu</Text><BeginOffset>97</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlk işime sekiz yaşında başladım. Maaşım yoktu, eğitim almamıştım ve ayaklarım oturduğum sandalyeden yere değmiyordu</Text><BeginOffset>28</BeginOffset><EndOffset>144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ailem Kanada'ya geleli bir yıl olmuştu ve evde İngilizce bilen tek kişi bendim</Text><BeginOffset>146</BeginOffset><EndOffset>224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geleli</Text><BeginOffset>162</BeginOffset><EndOffset>168</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yıl olmuştu</Text><BeginOffset>169</BeginOffset><EndOffset>184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ailem Kanada'ya geleli</Text><BeginOffset>146</BeginOffset><EndOffset>168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>185</BeginOffset><EndOffset>187</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ailem Kanada'ya geleli bir yıl olmuştu</Text><BeginOffset>146</BeginOffset><EndOffset>184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evde İngilizce bilen tek kişi bendim</Text><BeginOffset>188</BeginOffset><EndOffset>224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>226</BeginOffset><EndOffset>235</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve evde İngilizce bilen tek kişi bendim</Text><BeginOffset>185</BeginOffset><EndOffset>224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bankada, göçmen bürosunda ve ev sahibinin kapısında ailemin sesi ben oldum</Text><BeginOffset>236</BeginOffset><EndOffset>310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bankada, göçmen bürosunda ve ev sahibinin kapısında ailemin sesi ben oldum</Text><BeginOffset>226</BeginOffset><EndOffset>310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarpım tablosunu öğrenmeden önce “depozito” sözcüğünü öğrendim</Text><BeginOffset>312</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>340</BeginOffset><EndOffset>344</EndOffset></Span></Conn>
    <Arg1><Span><Text>depozito” sözcüğünü öğrendim</Text><BeginOffset>346</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarpım tablosunu öğrenmeden</Text><BeginOffset>312</BeginOffset><EndOffset>339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>402</BeginOffset><EndOffset>404</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden bankada, göçmen bürosunda ve ev sahibinin kapısında ailemin sesi ben oldum. Çarpım tablosunu öğrenmeden önce “depozito” sözcüğünü öğrendim</Text><BeginOffset>226</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi veli toplantılarımı</Text><BeginOffset>376</BeginOffset><EndOffset>401</EndOffset></Span><Span><Text>ben çeviriyordum</Text><BeginOffset>405</BeginOffset><EndOffset>421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>423</BeginOffset><EndOffset>434</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendi veli toplantılarımı da ben çeviriyordum</Text><BeginOffset>376</BeginOffset><EndOffset>421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annem yıllarca olağanüstü bir öğrenci olduğumu sandı</Text><BeginOffset>435</BeginOffset><EndOffset>487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendi veli toplantılarımı da ben çeviriyordum, dolayısıyla annem yıllarca olağanüstü bir öğrenci olduğumu sandı</Text><BeginOffset>376</BeginOffset><EndOffset>487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hikâyeyi partilerde anlattığımda herkes güler</Text><BeginOffset>489</BeginOffset><EndOffset>537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anlattığımda</Text><BeginOffset>512</BeginOffset><EndOffset>524</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes güler</Text><BeginOffset>525</BeginOffset><EndOffset>537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hikâyeyi partilerde anlattığımda</Text><BeginOffset>489</BeginOffset><EndOffset>524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>539</BeginOffset><EndOffset>542</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hikâyeyi partilerde anlattığımda herkes güler</Text><BeginOffset>489</BeginOffset><EndOffset>537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>genellikle anlatmadığım bir tane daha var</Text><BeginOffset>543</BeginOffset><EndOffset>584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama genellikle anlatmadığım bir tane daha var</Text><BeginOffset>539</BeginOffset><EndOffset>584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir yaşındayken babamla birlikte bir doktorun odasına girdim</Text><BeginOffset>586</BeginOffset><EndOffset>649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaşındayken</Text><BeginOffset>593</BeginOffset><EndOffset>604</EndOffset></Span></Conn>
    <Arg1><Span><Text>babamla birlikte bir doktorun odasına girdim</Text><BeginOffset>605</BeginOffset><EndOffset>649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir yaşındayken</Text><BeginOffset>586</BeginOffset><EndOffset>604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>babamla birlikte bir doktorun odasına girdim</Text><BeginOffset>605</BeginOffset><EndOffset>649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktor ekrandaki gri bir lekeyi gösterdi, bana döndü ve daha önce hiç duymadığım bir sözcük söyledi</Text><BeginOffset>651</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Doktor ekrandaki gri bir lekeyi gösterdi</Text><BeginOffset>651</BeginOffset><EndOffset>691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana döndü</Text><BeginOffset>693</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>704</BeginOffset><EndOffset>706</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana döndü</Text><BeginOffset>693</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha önce hiç duymadığım bir sözcük söyledi</Text><BeginOffset>707</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve daha önce hiç duymadığım bir sözcük söyledi</Text><BeginOffset>704</BeginOffset><EndOffset>750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlamadığımı itiraf etmeye utandım</Text><BeginOffset>752</BeginOffset><EndOffset>786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Anlamadığımı itiraf etmeye utandım</Text><BeginOffset>752</BeginOffset><EndOffset>786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesi çok sakin olduğu için babama önemli bir şey olmadığını söyledim</Text><BeginOffset>788</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>810</BeginOffset><EndOffset>814</EndOffset></Span></Conn>
    <Arg1><Span><Text>babama önemli bir şey olmadığını söyledim</Text><BeginOffset>815</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesi çok sakin olduğu</Text><BeginOffset>788</BeginOffset><EndOffset>809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>babama önemli bir şey olmadığını söyledim</Text><BeginOffset>815</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kontrol randevusuna gitmedik</Text><BeginOffset>858</BeginOffset><EndOffset>886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kontrol randevusuna gitmedik</Text><BeginOffset>858</BeginOffset><EndOffset>886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam bugün hayatta, bunu hemen söyleyeyim</Text><BeginOffset>888</BeginOffset><EndOffset>930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>932</BeginOffset><EndOffset>937</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam bugün hayatta, bunu hemen söyleyeyim</Text><BeginOffset>888</BeginOffset><EndOffset>930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tedavisi yedi ay geç başladı ve ben o yedi ayı yirmi yıl sırtımda taşıdım</Text><BeginOffset>938</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>967</BeginOffset><EndOffset>969</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak tedavisi yedi ay geç başladı</Text><BeginOffset>932</BeginOffset><EndOffset>966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben o yedi ayı yirmi yıl sırtımda taşıdım</Text><BeginOffset>970</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ancak tedavisi yedi ay geç başladı ve ben o yedi ayı yirmi yıl sırtımda taşıdım</Text><BeginOffset>932</BeginOffset><EndOffset>1011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bir sosyoloğum ve benim gibi çocukları inceliyorum</Text><BeginOffset>1013</BeginOffset><EndOffset>1069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1034</BeginOffset><EndOffset>1036</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün bir sosyoloğum</Text><BeginOffset>1013</BeginOffset><EndOffset>1033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim gibi çocukları inceliyorum</Text><BeginOffset>1037</BeginOffset><EndOffset>1069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve benim gibi çocukları inceliyorum</Text><BeginOffset>1034</BeginOffset><EndOffset>1069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayımız sandığınızdan çok daha fazla</Text><BeginOffset>1071</BeginOffset><EndOffset>1107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Sayımız sandığınızdan çok daha fazla</Text><BeginOffset>1071</BeginOffset><EndOffset>1107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araştırma yaptığımız okullarda, göçmen ailelerden gelen her on öğrenciden yedisi düzenli olarak çeviri yapıyordu</Text><BeginOffset>1109</BeginOffset><EndOffset>1221</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1223</BeginOffset><EndOffset>1228</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sayımız sandığınızdan çok daha fazla. Araştırma yaptığımız okullarda, göçmen ailelerden gelen her on öğrenciden yedisi düzenli olarak çeviri yapıyordu</Text><BeginOffset>1071</BeginOffset><EndOffset>1221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları hiçbir istatistikte göremezsiniz</Text><BeginOffset>1229</BeginOffset><EndOffset>1268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat onları hiçbir istatistikte göremezsiniz</Text><BeginOffset>1223</BeginOffset><EndOffset>1268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden mi</Text><BeginOffset>1270</BeginOffset><EndOffset>1278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>1270</BeginOffset><EndOffset>1275</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşlerini iyi yaptıkları sürece ortada bir sorun görünmüyor</Text><BeginOffset>1280</BeginOffset><EndOffset>1338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden mi</Text><BeginOffset>1270</BeginOffset><EndOffset>1278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>1304</BeginOffset><EndOffset>1310</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortada bir sorun görünmüyor</Text><BeginOffset>1311</BeginOffset><EndOffset>1338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşlerini iyi yaptıkları</Text><BeginOffset>1280</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşlerini iyi yaptıkları sürece ortada bir sorun görünmüyor</Text><BeginOffset>1280</BeginOffset><EndOffset>1338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Form dolduruluyor, fatura ödeniyor ve kurum tercümana ihtiyaç olmadığı sonucuna varıyor</Text><BeginOffset>1340</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Form dolduruluyor</Text><BeginOffset>1340</BeginOffset><EndOffset>1357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fatura ödeniyor</Text><BeginOffset>1359</BeginOffset><EndOffset>1374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1375</BeginOffset><EndOffset>1377</EndOffset></Span></Conn>
    <Arg1><Span><Text>Form dolduruluyor, fatura ödeniyor</Text><BeginOffset>1340</BeginOffset><EndOffset>1374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurum tercümana ihtiyaç olmadığı sonucuna varıyor</Text><BeginOffset>1378</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Form dolduruluyor, fatura ödeniyor</Text><BeginOffset>1340</BeginOffset><EndOffset>1374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurum tercümana ihtiyaç olmadığı sonucuna varıyor</Text><BeginOffset>1378</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Bu arada</Text><BeginOffset>1429</BeginOffset><EndOffset>1437</EndOffset></Span></Conn>
    <Arg1><Span><Text>Form dolduruluyor, fatura ödeniyor ve kurum tercümana ihtiyaç olmadığı sonucuna varıyor</Text><BeginOffset>1340</BeginOffset><EndOffset>1427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuk o sabahki fen dersini kaçırmış oluyor</Text><BeginOffset>1438</BeginOffset><EndOffset>1481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1483</BeginOffset><EndOffset>1487</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşlerini iyi yaptıkları sürece ortada bir sorun görünmüyor. Form dolduruluyor, fatura ödeniyor ve kurum tercümana ihtiyaç olmadığı sonucuna varıyor. Bu arada çocuk o sabahki fen dersini kaçırmış oluyor</Text><BeginOffset>1280</BeginOffset><EndOffset>1481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kamu hizmetlerimizin bir bölümü, farkında olmadığımız bir çocuk emeği sayesinde ayakta duruyor</Text><BeginOffset>1488</BeginOffset><EndOffset>1582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani kamu hizmetlerimizin bir bölümü, farkında olmadığımız bir çocuk emeği sayesinde ayakta duruyor</Text><BeginOffset>1483</BeginOffset><EndOffset>1582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çalışmaya başlarken yalnızca hasar bulmayı bekliyordum</Text><BeginOffset>1584</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başlarken</Text><BeginOffset>1597</BeginOffset><EndOffset>1606</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalnızca hasar bulmayı bekliyordum</Text><BeginOffset>1607</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çalışmaya başlarken</Text><BeginOffset>1584</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1643</BeginOffset><EndOffset>1647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu çalışmaya başlarken yalnızca hasar bulmayı bekliyordum</Text><BeginOffset>1584</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>veriler çok daha karmaşık bir tablo çizdi</Text><BeginOffset>1648</BeginOffset><EndOffset>1689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Oysa veriler çok daha karmaşık bir tablo çizdi</Text><BeginOffset>1643</BeginOffset><EndOffset>1689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çocuklar okuduğunu anlama testlerinde yaşıtlarını geçiyor</Text><BeginOffset>1691</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>1753</BeginOffset><EndOffset>1759</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu çocuklar okuduğunu anlama testlerinde yaşıtlarını geçiyor</Text><BeginOffset>1691</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başkalarının ne hissettiğini tahmin etmekte şaşırtıcı derecede iyiler</Text><BeginOffset>1760</BeginOffset><EndOffset>1829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu çocuklar okuduğunu anlama testlerinde yaşıtlarını geçiyor. Ayrıca başkalarının ne hissettiğini tahmin etmekte şaşırtıcı derecede iyiler</Text><BeginOffset>1691</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşünürseniz bu çok mantıklı</Text><BeginOffset>1831</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Düşünürseniz</Text><BeginOffset>1831</BeginOffset><EndOffset>1843</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu çok mantıklı</Text><BeginOffset>1844</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşünürseniz</Text><BeginOffset>1831</BeginOffset><EndOffset>1843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bu çok mantıklı</Text><BeginOffset>1844</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar sadece sözcükleri çevirmiyor, aynı zamanda iki yetişkinin gururunu idare ediyorlar</Text><BeginOffset>1861</BeginOffset><EndOffset>1949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>1897</BeginOffset><EndOffset>1909</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlar sadece sözcükleri çevirmiyor</Text><BeginOffset>1861</BeginOffset><EndOffset>1895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yetişkinin gururunu idare ediyorlar</Text><BeginOffset>1910</BeginOffset><EndOffset>1949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>1951</BeginOffset><EndOffset>1958</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlar sadece sözcükleri çevirmiyor, aynı zamanda iki yetişkinin gururunu idare ediyorlar</Text><BeginOffset>1861</BeginOffset><EndOffset>1949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuz yaşındaki bir kız bana, memur kabalaştığında o cümleleri annesine daha nazik aktardığını anlattı</Text><BeginOffset>1959</BeginOffset><EndOffset>2061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kabalaştığında</Text><BeginOffset>1995</BeginOffset><EndOffset>2009</EndOffset></Span></Conn>
    <Arg1><Span><Text>o cümleleri annesine daha nazik aktardığını anlattı</Text><BeginOffset>2010</BeginOffset><EndOffset>2061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana, memur kabalaştığında</Text><BeginOffset>1983</BeginOffset><EndOffset>2009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Örneğin dokuz yaşındaki bir kız bana, memur kabalaştığında o cümleleri annesine daha nazik aktardığını anlattı</Text><BeginOffset>1951</BeginOffset><EndOffset>2061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesi öfkelenince de aynısını ters yönde yapıyormuş</Text><BeginOffset>2063</BeginOffset><EndOffset>2115</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öfkelenince de</Text><BeginOffset>2070</BeginOffset><EndOffset>2084</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynısını ters yönde yapıyormuş</Text><BeginOffset>2085</BeginOffset><EndOffset>2115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesi öfkelenince</Text><BeginOffset>2063</BeginOffset><EndOffset>2081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin dokuz yaşındaki bir kız bana, memur kabalaştığında o cümleleri annesine daha nazik aktardığını anlattı. Annesi öfkelenince de aynısını ters yönde yapıyormuş</Text><BeginOffset>1951</BeginOffset><EndOffset>2115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diplomatlara bunun için maaş ödüyoruz</Text><BeginOffset>2117</BeginOffset><EndOffset>2154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Diplomatlara bunun için maaş ödüyoruz</Text><BeginOffset>2117</BeginOffset><EndOffset>2154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O halde farkı yaratan ne</Text><BeginOffset>2156</BeginOffset><EndOffset>2180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2178</BeginOffset><EndOffset>2180</EndOffset></Span></Conn>
    <Arg1><Span><Text>Farkı, bir hatanın bedeli yaratıyor</Text><BeginOffset>2182</BeginOffset><EndOffset>2217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O halde farkı yaratan ne</Text><BeginOffset>2156</BeginOffset><EndOffset>2180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Farkı, bir hatanın bedeli yaratıyor</Text><BeginOffset>2182</BeginOffset><EndOffset>2217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Markette ya da otobüste çeviri yapan çocuklar kendilerini yararlı ve becerikli hissediyor. Hastanede, karakolda veya mahkemede çeviri yapanlar ise uyku sorunları ve karın ağrıları bildiriyor</Text><BeginOffset>2219</BeginOffset><EndOffset>2409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2362</BeginOffset><EndOffset>2365</EndOffset></Span></Conn>
    <Arg1><Span><Text>Markette ya da otobüste çeviri yapan çocuklar kendilerini yararlı ve becerikli hissediyor</Text><BeginOffset>2219</BeginOffset><EndOffset>2308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastanede, karakolda veya mahkemede çeviri yapanlar</Text><BeginOffset>2310</BeginOffset><EndOffset>2361</EndOffset></Span><Span><Text>uyku sorunları ve karın ağrıları bildiriyor</Text><BeginOffset>2366</BeginOffset><EndOffset>2409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Markette ya da otobüste çeviri yapan çocuklar kendilerini yararlı ve becerikli hissediyor. Hastanede, karakolda veya mahkemede çeviri yapanlar ise uyku sorunları ve karın ağrıları bildiriyor</Text><BeginOffset>2219</BeginOffset><EndOffset>2409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir çocuğun mutfakta yardım etmesini istediğimiz gibi bu konuda da yardım etmesini isteyebiliriz. Ama ona evin yangın söndürme işini vermeyiz</Text><BeginOffset>2411</BeginOffset><EndOffset>2552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2460</BeginOffset><EndOffset>2464</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu konuda da yardım etmesini isteyebiliriz</Text><BeginOffset>2465</BeginOffset><EndOffset>2507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir çocuğun mutfakta yardım etmesini istediğimiz</Text><BeginOffset>2411</BeginOffset><EndOffset>2459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2509</BeginOffset><EndOffset>2512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir çocuğun mutfakta yardım etmesini istediğimiz gibi bu konuda da yardım etmesini isteyebiliriz</Text><BeginOffset>2411</BeginOffset><EndOffset>2507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona evin yangın söndürme işini vermeyiz</Text><BeginOffset>2513</BeginOffset><EndOffset>2552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama ona evin yangın söndürme işini vermeyiz</Text><BeginOffset>2509</BeginOffset><EndOffset>2552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yıl önce, kolumun altında kalın bir dosyayla, bu bulguları bir zamanlar babamın tedavi gördüğü hastanenin yönetim kuruluna götürdüm</Text><BeginOffset>2554</BeginOffset><EndOffset>2688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç yıl önce, kolumun altında kalın bir dosyayla, bu bulguları bir zamanlar babamın tedavi gördüğü hastanenin yönetim kuruluna götürdüm</Text><BeginOffset>2554</BeginOffset><EndOffset>2688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aslında telefonla bağlanılan bir tercüme hizmetleri vardı, ama bağlanmak on iki dakika sürdüğü için kimse kullanmıyordu</Text><BeginOffset>2690</BeginOffset><EndOffset>2809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2749</BeginOffset><EndOffset>2752</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında telefonla bağlanılan bir tercüme hizmetleri vardı</Text><BeginOffset>2690</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bağlanmak on iki dakika sürdüğü için kimse kullanmıyordu</Text><BeginOffset>2753</BeginOffset><EndOffset>2809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2785</BeginOffset><EndOffset>2789</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimse kullanmıyordu</Text><BeginOffset>2790</BeginOffset><EndOffset>2809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama bağlanmak on iki dakika sürdüğü</Text><BeginOffset>2749</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2817</BeginOffset><EndOffset>2820</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama bağlanmak on iki dakika sürdüğü için kimse kullanmıyordu</Text><BeginOffset>2749</BeginOffset><EndOffset>2809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuk</Text><BeginOffset>2811</BeginOffset><EndOffset>2816</EndOffset></Span><Span><Text>hemen oracıkta oturuyordu</Text><BeginOffset>2821</BeginOffset><EndOffset>2846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Aslında telefonla bağlanılan bir tercüme hizmetleri vardı, ama bağlanmak on iki dakika sürdüğü için kimse kullanmıyordu. Çocuk ise hemen oracıkta oturuyordu</Text><BeginOffset>2690</BeginOffset><EndOffset>2846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her odaya tek tuşlu bir telefon koyarak bu süreyi kırk saniyeye indirdik</Text><BeginOffset>2848</BeginOffset><EndOffset>2920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koyarak</Text><BeginOffset>2880</BeginOffset><EndOffset>2887</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu süreyi kırk saniyeye indirdik</Text><BeginOffset>2888</BeginOffset><EndOffset>2920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her odaya tek tuşlu bir telefon koyarak</Text><BeginOffset>2848</BeginOffset><EndOffset>2887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>2922</BeginOffset><EndOffset>2930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her odaya tek tuşlu bir telefon koyarak bu süreyi kırk saniyeye indirdik</Text><BeginOffset>2848</BeginOffset><EndOffset>2920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktorlara tek bir cümle öğrettik</Text><BeginOffset>2931</BeginOffset><EndOffset>2964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ardından doktorlara tek bir cümle öğrettik</Text><BeginOffset>2922</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün çalışmana gerek yok, sadece onun kızı olabilirsin</Text><BeginOffset>2967</BeginOffset><EndOffset>3022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun sonucunda</Text><BeginOffset>3025</BeginOffset><EndOffset>3040</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her odaya tek tuşlu bir telefon koyarak bu süreyi kırk saniyeye indirdik. Ardından doktorlara tek bir cümle öğrettik: “Bugün çalışmana gerek yok, sadece onun kızı olabilirsin</Text><BeginOffset>2848</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocukların çevirdiği muayenelerin oranı yüzde kırktan yüzde üçe düştü</Text><BeginOffset>3041</BeginOffset><EndOffset>3110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3121</BeginOffset><EndOffset>3123</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sonucunda çocukların çevirdiği muayenelerin oranı yüzde kırktan yüzde üçe düştü</Text><BeginOffset>3025</BeginOffset><EndOffset>3110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastalar</Text><BeginOffset>3112</BeginOffset><EndOffset>3120</EndOffset></Span><Span><Text>ilk kez, çocuklarının önünde söyleyemedikleri şikâyetleri anlatmaya başladı</Text><BeginOffset>3124</BeginOffset><EndOffset>3199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hastalar da ilk kez, çocuklarının önünde söyleyemedikleri şikâyetleri anlatmaya başladı</Text><BeginOffset>3112</BeginOffset><EndOffset>3199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl nihayet cesaretimi toplayıp babamdan o gün için özür diledim</Text><BeginOffset>3201</BeginOffset><EndOffset>3271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>toplayıp</Text><BeginOffset>3230</BeginOffset><EndOffset>3238</EndOffset></Span></Conn>
    <Arg1><Span><Text>babamdan o gün için özür diledim</Text><BeginOffset>3239</BeginOffset><EndOffset>3271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl nihayet cesaretimi toplayıp</Text><BeginOffset>3201</BeginOffset><EndOffset>3238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>babamdan o gün için özür diledim</Text><BeginOffset>3239</BeginOffset><EndOffset>3271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana uzun uzun baktı</Text><BeginOffset>3273</BeginOffset><EndOffset>3293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bana uzun uzun baktı</Text><BeginOffset>3273</BeginOffset><EndOffset>3293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lekeyi kendisinin de gördüğünü ve ne olduğunu gayet iyi anladığını söyledi</Text><BeginOffset>3295</BeginOffset><EndOffset>3369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3326</BeginOffset><EndOffset>3328</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lekeyi kendisinin de gördüğünü</Text><BeginOffset>3295</BeginOffset><EndOffset>3325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne olduğunu gayet iyi anladığını</Text><BeginOffset>3329</BeginOffset><EndOffset>3361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Lekeyi kendisinin de gördüğünü ve ne olduğunu gayet iyi anladığını söyledi</Text><BeginOffset>3295</BeginOffset><EndOffset>3369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok korkmuştu ve bunu benim ağzımdan duymamak için hiçbir şey sormamıştı</Text><BeginOffset>3371</BeginOffset><EndOffset>3443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3385</BeginOffset><EndOffset>3387</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok korkmuştu</Text><BeginOffset>3371</BeginOffset><EndOffset>3384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu benim ağzımdan duymamak için hiçbir şey sormamıştı</Text><BeginOffset>3388</BeginOffset><EndOffset>3443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3417</BeginOffset><EndOffset>3421</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir şey sormamıştı</Text><BeginOffset>3422</BeginOffset><EndOffset>3443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bunu benim ağzımdan duymamak</Text><BeginOffset>3385</BeginOffset><EndOffset>3416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>3445</BeginOffset><EndOffset>3450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lekeyi kendisinin de gördüğünü ve ne olduğunu gayet iyi anladığını söyledi. Çok korkmuştu ve bunu benim ağzımdan duymamak için hiçbir şey sormamıştı</Text><BeginOffset>3295</BeginOffset><EndOffset>3443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o odada ikimiz de birbirimizi korumaya çalışıyormuşuz</Text><BeginOffset>3451</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meğer o odada ikimiz de birbirimizi korumaya çalışıyormuşuz</Text><BeginOffset>3445</BeginOffset><EndOffset>3504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir masanın arkasında çalışıyorsanız, bir gün karşınıza annesinin evraklarını taşıyan küçük biri gelecek</Text><BeginOffset>3506</BeginOffset><EndOffset>3615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çalışıyorsanız</Text><BeginOffset>3533</BeginOffset><EndOffset>3547</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gün karşınıza annesinin evraklarını taşıyan küçük biri gelecek</Text><BeginOffset>3549</BeginOffset><EndOffset>3615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir masanın arkasında çalışıyorsanız</Text><BeginOffset>3506</BeginOffset><EndOffset>3547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir gün karşınıza annesinin evraklarını taşıyan küçük biri gelecek</Text><BeginOffset>3549</BeginOffset><EndOffset>3615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok yetenekli görünecek</Text><BeginOffset>3617</BeginOffset><EndOffset>3640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>3642</BeginOffset><EndOffset>3649</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok yetenekli görünecek</Text><BeginOffset>3617</BeginOffset><EndOffset>3640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o telefonu kaldırın</Text><BeginOffset>3650</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yine de o telefonu kaldırın</Text><BeginOffset>3642</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3671</BeginOffset><EndOffset>3686</EndOffset></Span></Arg2>
  </Relation>
</Document>
