<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bizim sınıfta her şeyi ilk fark eden Defne'dir</Text><BeginOffset>15</BeginOffset><EndOffset>61</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulun bahçesindeki yaşlı köpek Paşa'nın perşembe günleri ortadan kaybolduğunu da o fark etti</Text><BeginOffset>63</BeginOffset><EndOffset>156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Okulun bahçesindeki yaşlı köpek Paşa'nın perşembe günleri ortadan kaybolduğunu da o fark etti</Text><BeginOffset>63</BeginOffset><EndOffset>156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa, haftanın öteki günleri kantinin önündeki paspasta yatar ve tost kenarlarını toplardı</Text><BeginOffset>158</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>220</BeginOffset><EndOffset>222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa, haftanın öteki günleri kantinin önündeki paspasta yatar</Text><BeginOffset>158</BeginOffset><EndOffset>219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tost kenarlarını toplardı</Text><BeginOffset>223</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Paşa, haftanın öteki günleri kantinin önündeki paspasta yatar ve tost kenarlarını toplardı</Text><BeginOffset>158</BeginOffset><EndOffset>248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zil çalsa bile kulağını oynatmazdı</Text><BeginOffset>250</BeginOffset><EndOffset>284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>çalsa bile</Text><BeginOffset>254</BeginOffset><EndOffset>264</EndOffset></Span></Conn>
    <Arg1><Span><Text>kulağını oynatmazdı</Text><BeginOffset>265</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zil çalsa</Text><BeginOffset>250</BeginOffset><EndOffset>259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>286</BeginOffset><EndOffset>289</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa, haftanın öteki günleri kantinin önündeki paspasta yatar ve tost kenarlarını toplardı. Zil çalsa bile kulağını oynatmazdı</Text><BeginOffset>158</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>perşembeleri öğle teneffüsünde paspas hep boş oluyordu</Text><BeginOffset>290</BeginOffset><EndOffset>344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama perşembeleri öğle teneffüsünde paspas hep boş oluyordu</Text><BeginOffset>286</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne bunu ispatlamak için matematik defterinin arkasına tam beş haftalık bir çizelge tutmuştu</Text><BeginOffset>346</BeginOffset><EndOffset>440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>368</BeginOffset><EndOffset>372</EndOffset></Span></Conn>
    <Arg1><Span><Text>matematik defterinin arkasına tam beş haftalık bir çizelge tutmuştu</Text><BeginOffset>373</BeginOffset><EndOffset>440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu ispatlamak</Text><BeginOffset>352</BeginOffset><EndOffset>367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Defne bunu ispatlamak için matematik defterinin arkasına tam beş haftalık bir çizelge tutmuştu</Text><BeginOffset>346</BeginOffset><EndOffset>440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben olsam beş gün bile tutamazdım</Text><BeginOffset>442</BeginOffset><EndOffset>475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsam</Text><BeginOffset>446</BeginOffset><EndOffset>451</EndOffset></Span></Conn>
    <Arg1><Span><Text>beş gün bile tutamazdım</Text><BeginOffset>452</BeginOffset><EndOffset>475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olsam</Text><BeginOffset>446</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama perşembeleri öğle teneffüsünde paspas hep boş oluyordu. Defne bunu ispatlamak için matematik defterinin arkasına tam beş haftalık bir çizelge tutmuştu</Text><BeginOffset>286</BeginOffset><EndOffset>440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa'yı tanımayanlar için biraz bilgi vereyim</Text><BeginOffset>477</BeginOffset><EndOffset>522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Paşa'yı tanımayanlar için biraz bilgi vereyim</Text><BeginOffset>477</BeginOffset><EndOffset>522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi sarı, iri, tek kulağı düşük bir köpektir</Text><BeginOffset>524</BeginOffset><EndOffset>572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi sarı, iri, tek kulağı düşük bir köpektir</Text><BeginOffset>524</BeginOffset><EndOffset>572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşını tam olarak bilen yok</Text><BeginOffset>574</BeginOffset><EndOffset>601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yaşını tam olarak bilen yok</Text><BeginOffset>574</BeginOffset><EndOffset>601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdür odasının duvarındaki son on bir yılın bütün mezuniyet fotoğraflarında en ön sırada o yatıyor</Text><BeginOffset>603</BeginOffset><EndOffset>701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Müdür odasının duvarındaki son on bir yılın bütün mezuniyet fotoğraflarında en ön sırada o yatıyor</Text><BeginOffset>603</BeginOffset><EndOffset>701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bayrak törenlerini hiç kaçırmaz</Text><BeginOffset>703</BeginOffset><EndOffset>734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bayrak törenlerini hiç kaçırmaz</Text><BeginOffset>703</BeginOffset><EndOffset>734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatta sevmediği iki şey, flüt dersi ve aşı için gelen belediye arabasıdır</Text><BeginOffset>736</BeginOffset><EndOffset>811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Kendisi sarı, iri, tek kulağı düşük bir köpektir. Yaşını tam olarak bilen yok. Müdür odasının duvarındaki son on bir yılın bütün mezuniyet fotoğraflarında en ön sırada o yatıyor. Bayrak törenlerini hiç kaçırmaz. Hayatta sevmediği iki şey, flüt dersi ve aşı için gelen belediye arabasıdır</Text><BeginOffset>524</BeginOffset><EndOffset>811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle düzenli birinin habersizce ortadan kaybolması gerçekten şüpheli bir durumdu</Text><BeginOffset>813</BeginOffset><EndOffset>894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Böyle düzenli birinin habersizce ortadan kaybolması gerçekten şüpheli bir durumdu</Text><BeginOffset>813</BeginOffset><EndOffset>894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemen üç kişilik bir dedektiflik bürosu kurduk</Text><BeginOffset>896</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hemen üç kişilik bir dedektiflik bürosu kurduk</Text><BeginOffset>896</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikir onun olduğu için Defne başkan oldu</Text><BeginOffset>944</BeginOffset><EndOffset>984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>962</BeginOffset><EndOffset>966</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defne başkan oldu</Text><BeginOffset>967</BeginOffset><EndOffset>984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikir onun olduğu</Text><BeginOffset>944</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Fikir onun olduğu için Defne başkan oldu</Text><BeginOffset>944</BeginOffset><EndOffset>984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert'i, dedesinin dürbününü getirebileceğini söyleyince aramıza aldık</Text><BeginOffset>986</BeginOffset><EndOffset>1055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>söyleyince</Text><BeginOffset>1031</BeginOffset><EndOffset>1041</EndOffset></Span></Conn>
    <Arg1><Span><Text>aramıza aldık</Text><BeginOffset>1042</BeginOffset><EndOffset>1055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert'i, dedesinin dürbününü getirebileceğini söyleyince</Text><BeginOffset>986</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1071</BeginOffset><EndOffset>1074</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mert'i, dedesinin dürbününü getirebileceğini söyleyince aramıza aldık</Text><BeginOffset>986</BeginOffset><EndOffset>1055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim görevim</Text><BeginOffset>1057</BeginOffset><EndOffset>1070</EndOffset></Span><Span><Text>olanları yazmaktı</Text><BeginOffset>1075</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>yani</Text><BeginOffset>1094</BeginOffset><EndOffset>1098</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim görevim ise olanları yazmaktı</Text><BeginOffset>1057</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda işimi yapıyorum</Text><BeginOffset>1099</BeginOffset><EndOffset>1122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim görevim ise olanları yazmaktı, yani şu anda işimi yapıyorum</Text><BeginOffset>1057</BeginOffset><EndOffset>1122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk toplantıda herkes kendi tahminini açıkladı</Text><BeginOffset>1124</BeginOffset><EndOffset>1170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İlk toplantıda herkes kendi tahminini açıkladı</Text><BeginOffset>1124</BeginOffset><EndOffset>1170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert'e göre Paşa aslında bir polis köpeğiydi ve haftada bir merkeze rapor vermeye gidiyordu</Text><BeginOffset>1172</BeginOffset><EndOffset>1263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1217</BeginOffset><EndOffset>1219</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mert'e göre Paşa aslında bir polis köpeğiydi</Text><BeginOffset>1172</BeginOffset><EndOffset>1216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haftada bir merkeze rapor vermeye gidiyordu</Text><BeginOffset>1220</BeginOffset><EndOffset>1263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Mert'e göre Paşa aslında bir polis köpeğiydi ve haftada bir merkeze rapor vermeye gidiyordu</Text><BeginOffset>1172</BeginOffset><EndOffset>1263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben başka bir okulda da çalıştığını düşünüyordum</Text><BeginOffset>1265</BeginOffset><EndOffset>1313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Mert'e göre Paşa aslında bir polis köpeğiydi ve haftada bir merkeze rapor vermeye gidiyordu. Ben başka bir okulda da çalıştığını düşünüyordum</Text><BeginOffset>1172</BeginOffset><EndOffset>1313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne, kanıt olmadan konuşmanın ayıp olduğunu söyledi</Text><BeginOffset>1315</BeginOffset><EndOffset>1368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>olmadan</Text><BeginOffset>1328</BeginOffset><EndOffset>1335</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşmanın</Text><BeginOffset>1336</BeginOffset><EndOffset>1346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kanıt olmadan</Text><BeginOffset>1322</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Defne, kanıt olmadan konuşmanın ayıp olduğunu söyledi</Text><BeginOffset>1315</BeginOffset><EndOffset>1368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şansımıza, ertesi perşembe öğretmenler toplantısı vardı ve okul öğlen dağıldı</Text><BeginOffset>1370</BeginOffset><EndOffset>1447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1426</BeginOffset><EndOffset>1428</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şansımıza, ertesi perşembe öğretmenler toplantısı vardı</Text><BeginOffset>1370</BeginOffset><EndOffset>1425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okul öğlen dağıldı</Text><BeginOffset>1429</BeginOffset><EndOffset>1447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Şansımıza, ertesi perşembe öğretmenler toplantısı vardı</Text><BeginOffset>1370</BeginOffset><EndOffset>1425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okul öğlen dağıldı</Text><BeginOffset>1429</BeginOffset><EndOffset>1447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Şansımıza, ertesi perşembe öğretmenler toplantısı vardı ve okul öğlen dağıldı</Text><BeginOffset>1370</BeginOffset><EndOffset>1447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne'nin liseye giden ablasını, bir haftalık harçlığımız karşılığında bizimle gelmeye razı ettik</Text><BeginOffset>1449</BeginOffset><EndOffset>1546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1548</BeginOffset><EndOffset>1553</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defne'nin liseye giden ablasını, bir haftalık harçlığımız karşılığında bizimle gelmeye razı ettik</Text><BeginOffset>1449</BeginOffset><EndOffset>1546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annelerimiz caddeyi tek başımıza geçmemize izin vermiyor</Text><BeginOffset>1554</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü annelerimiz caddeyi tek başımıza geçmemize izin vermiyor</Text><BeginOffset>1548</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat tam yarımda Paşa gerindi, esnedi ve parmaklıkların arasından dışarı süzüldü</Text><BeginOffset>1612</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Saat tam yarımda Paşa gerindi</Text><BeginOffset>1612</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>esnedi</Text><BeginOffset>1643</BeginOffset><EndOffset>1649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1650</BeginOffset><EndOffset>1652</EndOffset></Span></Conn>
    <Arg1><Span><Text>esnedi</Text><BeginOffset>1643</BeginOffset><EndOffset>1649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmaklıkların arasından dışarı süzüldü</Text><BeginOffset>1653</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1698</BeginOffset><EndOffset>1700</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat tam yarımda Paşa gerindi, esnedi ve parmaklıkların arasından dışarı süzüldü</Text><BeginOffset>1612</BeginOffset><EndOffset>1692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1694</BeginOffset><EndOffset>1697</EndOffset></Span><Span><Text>çöp kutularının arkasına saklanarak peşine düştük</Text><BeginOffset>1701</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>saklanarak</Text><BeginOffset>1726</BeginOffset><EndOffset>1736</EndOffset></Span></Conn>
    <Arg1><Span><Text>peşine düştük</Text><BeginOffset>1737</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çöp kutularının arkasına saklanarak</Text><BeginOffset>1701</BeginOffset><EndOffset>1736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1752</BeginOffset><EndOffset>1759</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de çöp kutularının arkasına saklanarak peşine düştük</Text><BeginOffset>1694</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saklanmamıza hiç gerek yoktu</Text><BeginOffset>1760</BeginOffset><EndOffset>1788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Aslında saklanmamıza hiç gerek yoktu</Text><BeginOffset>1752</BeginOffset><EndOffset>1788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kere bile arkasına bakmadı</Text><BeginOffset>1790</BeginOffset><EndOffset>1820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir kere bile arkasına bakmadı</Text><BeginOffset>1790</BeginOffset><EndOffset>1820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırmızı ışıkta bekledi, yeşil yanınca herkesle birlikte karşıya geçti</Text><BeginOffset>1822</BeginOffset><EndOffset>1891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kırmızı ışıkta bekledi</Text><BeginOffset>1822</BeginOffset><EndOffset>1844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeşil yanınca herkesle birlikte karşıya geçti</Text><BeginOffset>1846</BeginOffset><EndOffset>1891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yanınca</Text><BeginOffset>1852</BeginOffset><EndOffset>1859</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkesle birlikte karşıya geçti</Text><BeginOffset>1860</BeginOffset><EndOffset>1891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeşil yanınca</Text><BeginOffset>1846</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırmızı ışıkta bekledi, yeşil yanınca herkesle birlikte karşıya geçti</Text><BeginOffset>1822</BeginOffset><EndOffset>1891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabın önünden bile durmadan geçtiğine göre çok önemli bir işi olmalıydı</Text><BeginOffset>1893</BeginOffset><EndOffset>1966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>durmadan</Text><BeginOffset>1914</BeginOffset><EndOffset>1922</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçtiğine göre</Text><BeginOffset>1923</BeginOffset><EndOffset>1937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabın önünden bile durmadan</Text><BeginOffset>1893</BeginOffset><EndOffset>1922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>göre</Text><BeginOffset>1933</BeginOffset><EndOffset>1937</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok önemli bir işi olmalıydı</Text><BeginOffset>1938</BeginOffset><EndOffset>1966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabın önünden bile durmadan geçtiğine</Text><BeginOffset>1893</BeginOffset><EndOffset>1932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Kasabın önünden bile durmadan geçtiğine göre çok önemli bir işi olmalıydı</Text><BeginOffset>1893</BeginOffset><EndOffset>1966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dakika yürüdükten sonra bahçesinde çam ağaçları olan, sarı, büyük bir binaya vardık</Text><BeginOffset>1968</BeginOffset><EndOffset>2057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1992</BeginOffset><EndOffset>1997</EndOffset></Span></Conn>
    <Arg1><Span><Text>bahçesinde çam ağaçları olan, sarı, büyük bir binaya vardık</Text><BeginOffset>1998</BeginOffset><EndOffset>2057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dakika yürüdükten</Text><BeginOffset>1968</BeginOffset><EndOffset>1991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bahçesinde çam ağaçları olan, sarı, büyük bir binaya vardık</Text><BeginOffset>1998</BeginOffset><EndOffset>2057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapısında "Belediye Huzurevi" yazıyordu</Text><BeginOffset>2059</BeginOffset><EndOffset>2098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kapısında "Belediye Huzurevi" yazıyordu</Text><BeginOffset>2059</BeginOffset><EndOffset>2098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa ön kapıya gitmek yerine binanın yanına dolandı ve alt kattaki pencerelerden birinin altına oturdu</Text><BeginOffset>2100</BeginOffset><EndOffset>2202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>2122</BeginOffset><EndOffset>2128</EndOffset></Span></Conn>
    <Arg1><Span><Text>binanın yanına dolandı</Text><BeginOffset>2129</BeginOffset><EndOffset>2151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa ön kapıya gitmek</Text><BeginOffset>2100</BeginOffset><EndOffset>2121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2152</BeginOffset><EndOffset>2154</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa ön kapıya gitmek yerine binanın yanına dolandı</Text><BeginOffset>2100</BeginOffset><EndOffset>2151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alt kattaki pencerelerden birinin altına oturdu</Text><BeginOffset>2155</BeginOffset><EndOffset>2202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ve alt kattaki pencerelerden birinin altına oturdu</Text><BeginOffset>2152</BeginOffset><EndOffset>2202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kez havladı</Text><BeginOffset>2204</BeginOffset><EndOffset>2219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Biraz sonra</Text><BeginOffset>2221</BeginOffset><EndOffset>2232</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kez havladı</Text><BeginOffset>2204</BeginOffset><EndOffset>2219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pencere açıldı, içeriden bembeyaz bıyıklı bir baş uzandı</Text><BeginOffset>2233</BeginOffset><EndOffset>2289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biraz sonra pencere açıldı</Text><BeginOffset>2221</BeginOffset><EndOffset>2247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeriden bembeyaz bıyıklı bir baş uzandı</Text><BeginOffset>2249</BeginOffset><EndOffset>2289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>içeriden bembeyaz bıyıklı bir baş uzandı</Text><BeginOffset>2249</BeginOffset><EndOffset>2289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mert dürbünü ters tuttuğundan önce kimseyi seçemedi</Text><BeginOffset>2291</BeginOffset><EndOffset>2342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>tuttuğundan</Text><BeginOffset>2309</BeginOffset><EndOffset>2320</EndOffset></Span></Conn>
    <Arg1><Span><Text>önce kimseyi seçemedi</Text><BeginOffset>2321</BeginOffset><EndOffset>2342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dürbünü ters tuttuğundan</Text><BeginOffset>2296</BeginOffset><EndOffset>2320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2344</BeginOffset><EndOffset>2347</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mert dürbünü ters tuttuğundan önce kimseyi seçemedi</Text><BeginOffset>2291</BeginOffset><EndOffset>2342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defne'nin ablası bir çığlık attı</Text><BeginOffset>2348</BeginOffset><EndOffset>2380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ama Defne'nin ablası bir çığlık attı</Text><BeginOffset>2344</BeginOffset><EndOffset>2380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu Hüsnü Amca</Text><BeginOffset>2384</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu Hüsnü Amca</Text><BeginOffset>2384</BeginOffset><EndOffset>2397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sizin kadarken okulun hademesiydi</Text><BeginOffset>2399</BeginOffset><EndOffset>2436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kadarken</Text><BeginOffset>2409</BeginOffset><EndOffset>2417</EndOffset></Span></Conn>
    <Arg1><Span><Text>okulun hademesiydi</Text><BeginOffset>2418</BeginOffset><EndOffset>2436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sizin kadarken</Text><BeginOffset>2399</BeginOffset><EndOffset>2417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ben sizin kadarken okulun hademesiydi</Text><BeginOffset>2399</BeginOffset><EndOffset>2436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa'yı kömürlükte bulup biberonla o büyütmüştü</Text><BeginOffset>2438</BeginOffset><EndOffset>2485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bulup</Text><BeginOffset>2457</BeginOffset><EndOffset>2462</EndOffset></Span></Conn>
    <Arg1><Span><Text>biberonla o büyütmüştü</Text><BeginOffset>2463</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa'yı kömürlükte bulup</Text><BeginOffset>2438</BeginOffset><EndOffset>2462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>2487</BeginOffset><EndOffset>2492</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama Defne'nin ablası bir çığlık attı.
— Bu Hüsnü Amca! Ben sizin kadarken okulun hademesiydi. Paşa'yı kömürlükte bulup biberonla o büyütmüştü</Text><BeginOffset>2344</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saklanmanın bir anlamı kalmamıştı</Text><BeginOffset>2493</BeginOffset><EndOffset>2526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Artık saklanmanın bir anlamı kalmamıştı</Text><BeginOffset>2487</BeginOffset><EndOffset>2526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalıların arasından çıktık ve pencerenin önüne dizildik</Text><BeginOffset>2528</BeginOffset><EndOffset>2583</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2555</BeginOffset><EndOffset>2557</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çalıların arasından çıktık</Text><BeginOffset>2528</BeginOffset><EndOffset>2554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pencerenin önüne dizildik</Text><BeginOffset>2558</BeginOffset><EndOffset>2583</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çalıların arasından çıktık ve pencerenin önüne dizildik</Text><BeginOffset>2528</BeginOffset><EndOffset>2583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hüsnü Amca formalarımızı görünce o kadar sevindi ki az kalsın saksıyı deviriyordu</Text><BeginOffset>2585</BeginOffset><EndOffset>2666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>2610</BeginOffset><EndOffset>2617</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kadar sevindi ki</Text><BeginOffset>2618</BeginOffset><EndOffset>2636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>formalarımızı görünce</Text><BeginOffset>2596</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>2618</BeginOffset><EndOffset>2625</EndOffset></Span><Span><Text>ki</Text><BeginOffset>2634</BeginOffset><EndOffset>2636</EndOffset></Span></Conn>
    <Arg1><Span><Text>sevindi</Text><BeginOffset>2626</BeginOffset><EndOffset>2633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>az kalsın saksıyı deviriyordu</Text><BeginOffset>2637</BeginOffset><EndOffset>2666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hüsnü Amca formalarımızı görünce o kadar sevindi ki az kalsın saksıyı deviriyordu</Text><BeginOffset>2585</BeginOffset><EndOffset>2666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize her şeyi anlattı</Text><BeginOffset>2668</BeginOffset><EndOffset>2689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bize her şeyi anlattı</Text><BeginOffset>2668</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bacakları tutmaz olunca üç yıl önce buraya yerleşmiş. Paşa onu aylarca aramış, sonunda nasıl yaptıysa izini bulmuş. Fakat kurallara göre binaya hayvan girmesi yasakmış. Bu yüzden pencereden görüşüyorlarmış</Text><BeginOffset>2691</BeginOffset><EndOffset>2896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>2708</BeginOffset><EndOffset>2714</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç yıl önce buraya yerleşmiş</Text><BeginOffset>2715</BeginOffset><EndOffset>2743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bacakları tutmaz olunca</Text><BeginOffset>2691</BeginOffset><EndOffset>2714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bacakları tutmaz olunca üç yıl önce buraya yerleşmiş</Text><BeginOffset>2691</BeginOffset><EndOffset>2743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paşa onu aylarca aramış, sonunda nasıl yaptıysa izini bulmuş</Text><BeginOffset>2745</BeginOffset><EndOffset>2805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>2770</BeginOffset><EndOffset>2777</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa onu aylarca aramış</Text><BeginOffset>2745</BeginOffset><EndOffset>2768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nasıl yaptıysa izini bulmuş</Text><BeginOffset>2778</BeginOffset><EndOffset>2805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2807</BeginOffset><EndOffset>2812</EndOffset></Span></Conn>
    <Arg1><Span><Text>sonunda nasıl yaptıysa izini bulmuş</Text><BeginOffset>2770</BeginOffset><EndOffset>2805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurallara göre binaya hayvan girmesi yasakmış</Text><BeginOffset>2813</BeginOffset><EndOffset>2858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2860</BeginOffset><EndOffset>2869</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat kurallara göre binaya hayvan girmesi yasakmış</Text><BeginOffset>2807</BeginOffset><EndOffset>2858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pencereden görüşüyorlarmış</Text><BeginOffset>2870</BeginOffset><EndOffset>2896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden pencereden görüşüyorlarmış</Text><BeginOffset>2860</BeginOffset><EndOffset>2896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki niye yalnız perşembeleri geliyor? diye sordum</Text><BeginOffset>2900</BeginOffset><EndOffset>2950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Peki niye yalnız perşembeleri geliyor? diye sordum</Text><BeginOffset>2900</BeginOffset><EndOffset>2950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köpekler takvim bilmez ki</Text><BeginOffset>2952</BeginOffset><EndOffset>2977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Köpekler takvim bilmez ki</Text><BeginOffset>2952</BeginOffset><EndOffset>2977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Perşembe burada ziyaret günü, dedi Hüsnü Amca</Text><BeginOffset>2981</BeginOffset><EndOffset>3026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Perşembe burada ziyaret günü, dedi Hüsnü Amca</Text><BeginOffset>2981</BeginOffset><EndOffset>3026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkese birileri gelirken ben odamda otururdum</Text><BeginOffset>3028</BeginOffset><EndOffset>3074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>gelirken</Text><BeginOffset>3045</BeginOffset><EndOffset>3053</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben odamda otururdum</Text><BeginOffset>3054</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkese birileri gelirken</Text><BeginOffset>3028</BeginOffset><EndOffset>3053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Herkese birileri gelirken ben odamda otururdum</Text><BeginOffset>3028</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herhalde o günler üzüldüğümü anladı</Text><BeginOffset>3076</BeginOffset><EndOffset>3111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>3113</BeginOffset><EndOffset>3119</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herhalde o günler üzüldüğümü anladı</Text><BeginOffset>3076</BeginOffset><EndOffset>3111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğlen köfte çıkıyor tabii</Text><BeginOffset>3120</BeginOffset><EndOffset>3145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir de öğlen köfte çıkıyor tabii</Text><BeginOffset>3113</BeginOffset><EndOffset>3145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dönüş yolunda kimse konuşmadı</Text><BeginOffset>3147</BeginOffset><EndOffset>3176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Dönüş yolunda kimse konuşmadı</Text><BeginOffset>3147</BeginOffset><EndOffset>3176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olay çözülmüştü, ama nedense hiçbirimiz sevinemiyorduk</Text><BeginOffset>3178</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3195</BeginOffset><EndOffset>3198</EndOffset></Span></Conn>
    <Arg1><Span><Text>Olay çözülmüştü</Text><BeginOffset>3178</BeginOffset><EndOffset>3193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nedense hiçbirimiz sevinemiyorduk</Text><BeginOffset>3199</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Dönüş yolunda kimse konuşmadı. Olay çözülmüştü, ama nedense hiçbirimiz sevinemiyorduk</Text><BeginOffset>3147</BeginOffset><EndOffset>3232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün Defne sınıfa yeni bir çizelgeyle geldi</Text><BeginOffset>3234</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi gün Defne sınıfa yeni bir çizelgeyle geldi</Text><BeginOffset>3234</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu seferkinde yirmi sekiz kişinin adı ve yıl sonuna kadarki bütün perşembeler vardı</Text><BeginOffset>3285</BeginOffset><EndOffset>3368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu seferkinde yirmi sekiz kişinin adı ve yıl sonuna kadarki bütün perşembeler vardı</Text><BeginOffset>3285</BeginOffset><EndOffset>3368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenimiz çizelgeyi inceledi, gözüne toz kaçtığı için biraz pencereden dışarı baktı, sonra da müdürle konuşmaya gitti</Text><BeginOffset>3370</BeginOffset><EndOffset>3490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Öğretmenimiz çizelgeyi inceledi</Text><BeginOffset>3370</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözüne toz kaçtığı için biraz pencereden dışarı baktı</Text><BeginOffset>3403</BeginOffset><EndOffset>3456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3422</BeginOffset><EndOffset>3426</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz pencereden dışarı baktı</Text><BeginOffset>3427</BeginOffset><EndOffset>3456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözüne toz kaçtığı</Text><BeginOffset>3403</BeginOffset><EndOffset>3421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>3458</BeginOffset><EndOffset>3466</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözüne toz kaçtığı için biraz pencereden dışarı baktı</Text><BeginOffset>3403</BeginOffset><EndOffset>3456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müdürle konuşmaya gitti</Text><BeginOffset>3467</BeginOffset><EndOffset>3490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3492</BeginOffset><EndOffset>3497</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmenimiz çizelgeyi inceledi, gözüne toz kaçtığı için biraz pencereden dışarı baktı, sonra da müdürle konuşmaya gitti</Text><BeginOffset>3370</BeginOffset><EndOffset>3490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her hafta dört kişi, bir veliyle birlikte huzurevine gidiyoruz</Text><BeginOffset>3498</BeginOffset><EndOffset>3560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi her hafta dört kişi, bir veliyle birlikte huzurevine gidiyoruz</Text><BeginOffset>3492</BeginOffset><EndOffset>3560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolu bilmemize rağmen Paşa hep en önde yürüyor</Text><BeginOffset>3562</BeginOffset><EndOffset>3608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>3577</BeginOffset><EndOffset>3583</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paşa hep en önde yürüyor</Text><BeginOffset>3584</BeginOffset><EndOffset>3608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolu bilmemize</Text><BeginOffset>3562</BeginOffset><EndOffset>3576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3627</BeginOffset><EndOffset>3631</EndOffset></Span></Conn>
    <Arg1><Span><Text>belediyeye bir dilekçe de yazdık</Text><BeginOffset>3632</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yasağın kalkması</Text><BeginOffset>3610</BeginOffset><EndOffset>3626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Şimdi her hafta dört kişi, bir veliyle birlikte huzurevine gidiyoruz. Yolu bilmemize rağmen Paşa hep en önde yürüyor</Text><BeginOffset>3492</BeginOffset><EndOffset>3608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yasağın kalkması için belediyeye bir dilekçe de yazdık</Text><BeginOffset>3610</BeginOffset><EndOffset>3664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yasağın kalkması için belediyeye bir dilekçe de yazdık</Text><BeginOffset>3610</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap gelirse onu da bu deftere eklerim</Text><BeginOffset>3666</BeginOffset><EndOffset>3705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gelirse</Text><BeginOffset>3672</BeginOffset><EndOffset>3679</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu da bu deftere eklerim</Text><BeginOffset>3680</BeginOffset><EndOffset>3705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap gelirse</Text><BeginOffset>3666</BeginOffset><EndOffset>3679</EndOffset></Span></Arg2>
  </Relation>
</Document>
